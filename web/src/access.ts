/** The keys that open tables. They arrive in a link's fragment, which no server or proxy sees.
 *
 * A link's key is kept only once it has worked, so that a dead link spoils no working one.
 */

import { newId } from "./ids";
import { read, write } from "./storage";

const [, linkKind = "", linkKey = ""] = location.hash.match(/^#(\w+)=([\w-]+)/) ?? [];

export const tableId = location.pathname.match(/^\/table\/([\w-]+)/)?.[1];

let linkedHostKey = linkKind === "host" ? linkKey : "";
export const hostKey = () => linkedHostKey || read("host");

/** Tries the host's key in this page's link, and takes it out of the address bar. */
export async function takeHostKeyFromLink(): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  if (!linkedHostKey) return;
  const headers = { Authorization: `Bearer ${linkedHostKey}` };
  const answer = await fetch("/api/host", { headers }).catch(() => undefined);
  if (answer?.ok) write("host", linkedHostKey);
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
    read(`guest.${table}`, "sessionStorage"),
    hostKey(),
    read(`guest.${table}`),
    read(`proposed.${table}`),
    linkKind === "invite" ? linkKey : "",
  ].filter(Boolean);
  return keys.length ? [...new Set(keys)] : [""];
}

/** A new key for a guest. It is stored before it is sent, in case the table's answer is lost. */
export function proposeKey(table: string): string {
  const key = read(`proposed.${table}`) || newId();
  write(`proposed.${table}`, key);
  return key;
}

/** This key has just let a guest in. */
export function keepGuestKey(table: string, key: string): void {
  write(`guest.${table}`, key);
  write(`guest.${table}`, key, "sessionStorage");
  if (read(`proposed.${table}`) === key) write(`proposed.${table}`, "");
  hideLink();
}

/** The tables at which this browser is a guest, by id, with their titles. */
export function visits(): Record<string, string> {
  try {
    return JSON.parse(read("visits"));
  } catch {
    return {};
  }
}

/** Without a title, it forgets the table. */
export const noteVisit = (table: string, title?: string) =>
  write("visits", JSON.stringify({ ...visits(), [table]: title }));

/** In the address bar, a person's own key could be copied or read. */
function hideLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
