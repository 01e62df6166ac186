/** A box file holds only what differs from the game's own box. */

import type { Field } from "../protocol";
import { asTable, isTable, same, type Table } from "./values";

/** Tables merge key by key, and all else replaces, as on the server. */
export function merged(base: unknown, own: unknown): unknown {
  if (own === undefined) return base;
  if (!(isTable(base) && isTable(own))) return own;
  const keys = new Set([...Object.keys(base), ...Object.keys(own)]);
  return Object.fromEntries([...keys].map((key) => [key, merged(base[key], own[key])]));
}

/** What must be laid over `base` to give `value`. Undefined if nothing. */
export function difference(field: Field, base: unknown, value: unknown): unknown {
  const fallback = field.default ?? (field.type === "list" ? [] : undefined);
  if (same(base ?? fallback, value ?? fallback)) return undefined;
  if (value === undefined) return fallback ?? false; // false takes an optional part away
  if (!(isTable(base) && isTable(value))) return value;
  const changes: Table = {};
  for (const key of new Set([...Object.keys(base), ...Object.keys(asTable(value))])) {
    const inner =
      field.type === "table" ? field.fields[0] : field.fields.find((f) => f.key === key);
    if (field.type === "table" && value[key] === undefined) {
      changes[key] = false;
      continue;
    }
    const change = inner ? difference(inner, base[key], value[key]) : value[key];
    if (change !== undefined) changes[key] = change;
  }
  return Object.keys(changes).length ? changes : undefined;
}
