/** The keys that open tables. They arrive in a link's fragment, which no server or proxy sees.
 *
 * A link's key is kept only once it has worked, so that a dead link spoils no working one.
 */

import { edition } from "./edition";
import { newId } from "./ids";
import { language } from "./language";
import { here, rename } from "./navigation";
import { readForHost, writeForHost } from "./storage";

let [linkKind, linkKey, linkedHostKey] = ["", "", ""];

export const hostKey = () => edition.ownKey || linkedHostKey || readForHost("host");

/** Notes the key in this screen's link. The host's is tried, and taken out of the address bar. */
export async function takeKeyFromLink(): Promise<void> {
  [, linkKind = "", linkKey = ""] = location.hash.match(/^#(\w+)=([\w-]+)/) ?? [];
  if (linkKind !== "host") return;
  linkedHostKey = linkKey;
  const asking = { method: "GET", key: linkKey, language: language() };
  const answer = await edition.request("/host", asking).catch(() => undefined);
  if (answer?.ok) writeForHost("host", linkedHostKey);
  else if (answer?.status === 403) linkedHostKey = "";
  else return; // it could not be tried, so the link stays for the next time
  hideLink();
}

/** The keys to try at a table, in order. A link to watch shows no secret, whoever opens it. */
export function keysFor(table: string): string[] {
  if (linkKind === "watch") return [linkKey];
  const keys = [
    linkKind === "guest" ? linkKey : "",
    linkedHostKey,
    readForHost(`guest.${table}`, "sessionStorage"),
    hostKey(),
    readForHost(`guest.${table}`),
    readForHost(`proposed.${table}`),
    linkKind === "invite" ? linkKey : "",
  ].filter(Boolean);
  return keys.length ? [...new Set(keys)] : [""];
}

/** A new key for a guest. It is stored before it is sent, in case the table's answer is lost. */
export function proposeKey(table: string): string {
  const key = readForHost(`proposed.${table}`) || newId();
  writeForHost(`proposed.${table}`, key);
  return key;
}

/** This key has just let a guest in. */
export function keepGuestKey(table: string, key: string): void {
  writeForHost(`guest.${table}`, key);
  writeForHost(`guest.${table}`, key, "sessionStorage");
  if (readForHost(`proposed.${table}`) === key) writeForHost(`proposed.${table}`, "");
  hideLink();
}

/** In the address bar, a person's own key could be copied or read. */
function hideLink(): void {
  const { pathname, search } = here();
  rename(pathname + search);
}
