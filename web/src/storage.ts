/** What this browser, or this tab alone, remembers. One that keeps nothing still plays. */

import { edition } from "./edition";

type Store = "localStorage" | "sessionStorage";

export function read(key: string, store: Store = "localStorage"): string {
  try {
    return window[store].getItem(`underhall.${key}`) ?? "";
  } catch {
    return "";
  }
}

export function write(key: string, value: string, store: Store = "localStorage"): void {
  try {
    window[store].setItem(`underhall.${key}`, value);
  } catch {
    // It is asked for again next time.
  }
}

/** For what belongs to the host whose tables are on show, such as keys. */
export const readForHost = (key: string, store?: Store) => read(edition.storagePrefix + key, store);
export const writeForHost = (key: string, value: string, store?: Store) =>
  write(edition.storagePrefix + key, value, store);
