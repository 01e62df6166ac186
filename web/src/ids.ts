/** 192 random bits, as text. */
export function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const intents = new Map<string, string>();
/** On another screen, or after Back, a repeated request is a new one. */
export const forgetIntents = () => intents.clear();
addEventListener("pageshow", forgetIntents);

/** The same id whenever one screen makes the same request, so that it creates only once. */
export function intentFor(request: unknown): string {
  const key = JSON.stringify(request);
  const intent = intents.get(key) ?? newId();
  intents.set(key, intent);
  return intent;
}
