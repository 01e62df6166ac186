/** What this browser, or this tab alone, remembers. One that keeps nothing still plays. */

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
