/** The keys that open tables. They arrive in a link's fragment, which no server or proxy sees. */

import { read, write } from "./storage";

const [, kind = "", linked = ""] = location.hash.match(/^#(\w+)=([\w-]+)/) ?? [];

export const tableId = location.pathname.match(/^\/table\/([\w-]+)/)?.[1];
export const hostKey = () => (kind === "host" ? linked : read("host"));

/** On its own machine the server asks for no key. Any with this prefix then says "the host". */
export const noteHosting = () => hostKey() || write("host", "host-at-home");

export function keepGuestKey(table: string, key: string): void {
  write(`guest.${table}`, key);
  write(`guest.${table}`, key, "sessionStorage");
  hideLink();
}

/** Takes a person's own key out of the address bar, where it could be copied or read. */
export function takeLink(): void {
  if (kind === "guest" && tableId) keepGuestKey(tableId, linked);
  if (kind === "host") {
    write("host", linked);
    hideLink();
  }
  addEventListener("hashchange", () => location.reload());
}

/** The keys to try at a table, in order. A link to watch shows no secret, whoever opens it. */
export function keysFor(table: string): string[] {
  if (kind === "watch") return [linked];
  const guest = `guest.${table}`;
  const keys = [read(guest, "sessionStorage"), hostKey(), read(guest), linked].filter(Boolean);
  return keys.length ? [...new Set(keys)] : [""];
}

/** The tables at which this browser is a guest, by id, with their titles. */
export function visits(): Record<string, string> {
  try {
    return JSON.parse(read("visits"));
  } catch {
    return {};
  }
}

export const noteVisit = (table: string, title?: string) =>
  write("visits", JSON.stringify({ ...visits(), [table]: title }));

function hideLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
