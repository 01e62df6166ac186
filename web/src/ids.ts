/** 192 random bits, as text. */
export function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const intents = new Map<string, string>();
// The Back button can restore this page from memory, and a repeated request is then a new one.
addEventListener("pageshow", () => intents.clear());

/** The same id whenever this page makes the same request, so that the server creates only once. */
export function intentFor(request: unknown): string {
  const key = JSON.stringify(request);
  const intent = intents.get(key) ?? newId();
  intents.set(key, intent);
  return intent;
}
