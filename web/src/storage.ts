/** What this browser, or this tab alone, remembers. One that keeps nothing still plays. */

type Shelf = "localStorage" | "sessionStorage";

export function read(key: string, shelf: Shelf = "localStorage"): string {
  try {
    return window[shelf].getItem(`underhall.${key}`) ?? "";
  } catch {
    return "";
  }
}

export function write(key: string, value: string, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`underhall.${key}`, value);
  } catch {
    // It is asked for again next time.
  }
}
