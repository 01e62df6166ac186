/** A file's content as plain data, which may be unsound in any way. Nothing here is ever mutated. */

import type { Field } from "../protocol";

export type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asTable = (value: unknown): Table => (isTable(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The id by which a file refers to something that has this name. */
export const tidyId = (name: unknown) =>
  String(name ?? "")
    .trim()
    .toLowerCase()
    .split(/\s+/)
    .join("-");

export const spelled = (id: string) =>
  id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** With one key set, or without it if the value is undefined. */
export function withKey(table: Table, key: string, value: unknown): Table {
  const { [key]: _removed, ...rest } = table;
  return value === undefined ? rest : { ...table, [key]: value };
}

/** A copy in which each plain value, point and row has been passed through `change`. */
export function mapped(
  field: Field,
  value: unknown,
  change: (field: Field, value: unknown) => unknown,
): unknown {
  const [inner] = field.fields;
  if (field.type === "group" && isTable(value)) {
    const member = (key: string) => field.fields.find((each) => each.key === key);
    const entries = Object.entries(value).map(([key, each]) => {
      const shape = member(key);
      return [key, shape ? mapped(shape, each, change) : each];
    });
    return Object.fromEntries(entries);
  }
  if (inner && field.type === "table" && isTable(value)) {
    const entries = Object.entries(value).map(([key, each]) => [key, mapped(inner, each, change)]);
    return Object.fromEntries(entries);
  }
  const isPair = field.type === "row" && inner?.type === "point";
  if (inner && (field.type === "list" || isPair) && Array.isArray(value))
    return value.map((each) => mapped(inner, each, change));
  return change(field, value);
}
