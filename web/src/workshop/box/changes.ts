/** Writing a change in a form into a box file, which holds only what differs from the game's box. */

import type { Field } from "../../protocol";
import { asTable, isTable, same, withKey } from "../values";

/** One value of the box. */
export interface Change {
  /** As the form showed it, and as it shows it now. */
  before: unknown;
  after: unknown;
  /** As the file has it. */
  own: unknown;
  /** As the game's box has it. */
  standard: unknown;
  /** It is part of a card that the game's box lacks, so `standard` says nothing about it. */
  added?: boolean;
}

/** The file's new value, or undefined if it needs none. What has not changed stays as it was written. */
export function written(field: Field, change: Change): unknown {
  const { before, after, own, standard, added } = change;
  if (same(before, after)) return own;
  const whenEmpty = field.default ?? (field.type === "list" && field.key ? [] : undefined);
  if (!added && same(standard ?? whenEmpty, after ?? whenEmpty)) return undefined;
  if (after === undefined) return whenEmpty ?? false; // false takes a part or an entry away
  if (!isTable(before) || !isTable(after)) return after;
  let table = asTable(own);
  for (const key of Object.keys({ ...before, ...after })) {
    const inner = innerField(field, key);
    if (!inner) continue;
    const part = {
      before: before[key],
      after: after[key],
      own: table[key],
      standard: asTable(standard)[key],
      added,
    };
    table = withKey(table, key, written(inner, part));
  }
  const saysNothing = isTable(standard) && Object.keys(table).length === 0;
  return saysNothing ? undefined : table;
}

function innerField(field: Field, key: string): Field | undefined {
  return field.type === "table" ? field.fields[0] : field.fields.find((each) => each.key === key);
}
