/** A goal's words follow its form, until the author writes their own. */

import { spelled, type Table } from "../values";

/** Names no villain or person, so that a new name leaves the words true. */
function stockWords({ kind, monster }: Table): string {
  const words: Record<string, string> = {
    "defeat-all": `Defeat every ${monster ? spelled(String(monster)) : "monster"}`,
    defeat: "Defeat the villain",
    find: "Find the treasure",
    collect: "Collect the treasures",
    open: "Open the door",
    escape: "Escape",
    escort: "Lead your charge to safety",
  };
  return words[String(kind)] ?? "";
}

export const reworded = (old: Table, next: Table): Table =>
  next.text === old.text && old.text === stockWords(old)
    ? { ...next, text: stockWords(next) }
    : next;
