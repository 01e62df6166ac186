/** A goal's words follow its form, until the author writes their own. */

import type { Palette } from "../../protocol";
import { _, N_, translate } from "../../words";
import type { Table } from "../values";

/** They name no villain or person, so that a new name leaves them true. */
const STOCK_TEXTS: Record<string, string> = {
  "defeat-all": N_("Defeat every monster"),
  defeat: N_("Defeat the villain"),
  find: N_("Find the treasure"),
  collect: N_("Collect the treasures"),
  open: N_("Open the door"),
  escape: N_("Escape"),
  escort: N_("Lead your charge to safety"),
  goals: N_("Meet every goal"),
};

function stockText({ kind, monster }: Table, palette: Palette): string {
  const card = palette.monsters.find(({ id }) => id === monster);
  if (kind === "defeat-all" && card) return _("Defeat every {monster}", { monster: card.name });
  return translate(STOCK_TEXTS[String(kind)] ?? "");
}

export function reworded(old: Table, next: Table, palette: Palette): Table {
  const isStock = next.text === old.text && old.text === stockText(old, palette);
  return isStock ? { ...next, text: stockText(next, palette) } : next;
}
