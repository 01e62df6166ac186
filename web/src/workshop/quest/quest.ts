/** A quest's data in the editor. The server has checked that these parts have these shapes. */

import type { Point } from "../../board/geometry";
import type { Field, Palette, Part, Reading } from "../../protocol";
import { N_, translate } from "../../words";
import { asTable, mapped, type Table, tidyId } from "../values";

export const ROCK = ".";
export const CORRIDOR = "+";
export const STAIRWAY: Point = [2, 2];
/** The sections whose entries stand on a square, from the bottom up. */
export const PIECES = ["furniture", "chests", "traps", "notes", "people", "monsters"] as const;
export type Section = (typeof PIECES)[number] | "rooms" | "doors";

/** The mark on each square, row by row. Only the server reads them out of a map's text. */
export type Marks = Reading["marks"];

export interface Entry extends Table {
  at?: Point;
  size?: Point;
  arrow?: Point;
  between?: [Point, Point];
  kind?: string;
  mark?: string;
  name?: string;
}

export type Quest = Table & { [section in Section | "triggers" | "walls"]?: Entry[] } & {
  map?: string;
  stairs?: Point;
  entrance?: Point;
  goal?: Table & { exit?: Point; doorway?: boolean };
};

export const exitSize = (quest: Quest): Point => (quest.goal?.doorway ? [1, 1] : STAIRWAY);

/** An entry of a section, or one of the two stairways. */
export interface Selection {
  section: Section | "stairs" | "exit";
  index: number;
}

const TITLES: Record<Selection["section"], string> = {
  rooms: N_("Room"),
  doors: N_("Door"),
  furniture: N_("Furniture"),
  chests: N_("Chest"),
  traps: N_("Trap"),
  notes: N_("Note"),
  people: N_("Person"),
  monsters: N_("Monster"),
  stairs: N_("Stairs"),
  exit: N_("Other stairs"),
};

/** What one entry of a section is called. */
export const titleOf = (section: Selection["section"]) => translate(TITLES[section]);

export const samePoint = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

export const markAt = (marks: Marks, [x, y]: Point) => marks[y]?.[x] ?? ROCK;

export const widthOf = (marks: Marks) => Math.max(0, ...marks.map((row) => row.length));

export function squaresWith(marks: Marks, mark?: string): Point[] {
  return marks.flatMap((row, y) =>
    row.flatMap((each, x): Point[] => (each === mark ? [[x, y]] : [])),
  );
}

/** Those of the box that a section or a form's source can name. */
export function partsIn(palette: Palette, source: string): Part[] {
  const parts = palette[source as keyof Palette];
  return Array.isArray(parts) ? parts : [];
}

export function partOf(palette: Palette, section: string, { kind }: Entry): Part | undefined {
  return partsIn(palette, section).find(({ id }) => id === kind);
}

export function sizeOf(palette: Palette, section: string, entry: Entry): Point {
  return entry.size ?? partOf(palette, section, entry)?.size ?? [1, 1];
}

export const covers = (at: Point | undefined, [across, down]: Point, [x, y]: Point) =>
  !!at && x >= at[0] && x < at[0] + across && y >= at[1] && y < at[1] + down;

/** The things that a form's field may refer to. */
export function choicesIn(quest: Quest, palette: Palette, source: string): [string, string][] {
  const named = (entries: Entry[] = [], key = "name") =>
    entries
      .filter((each) => each[key])
      .map((each): [string, string] => [tidyId(each[key]), String(each[key])]);
  switch (source) {
    case "rooms":
      return (quest.rooms ?? []).map(({ mark = "", name = "" }) => [mark, name]);
    case "doors":
    case "chests":
      return named(quest[source], "id");
    case "villains":
      return named(quest.monsters);
    case "persons":
      return named(quest.people);
    case "goal-monsters":
      return choicesIn(quest, palette, quest.goal?.kind === "defeat" ? "villains" : "monsters");
    case "keys":
      return [...new Set(keysIn({ ...quest, doors: [] }))].map((key) => [key, key]);
    default:
      return partsIn(palette, source).map(({ id, name }) => [id, name]);
  }
}

/** The names of the keys that are found anywhere in this part of a quest. */
function keysIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  const { key, ...rest } = asTable(value);
  return [...(key ? [String(key)] : []), ...Object.values(rest).flatMap(keysIn)];
}

/** With all that referred to an old name referring to the new one. */
export function renamed(form: Field, quest: Quest, names: string, from: string, to: string): Quest {
  const spell = names === "keys" ? (name: string) => name.trim() : tidyId;
  const refers = ({ source }: Field) =>
    source.split(" ").includes(names) || (source === "goal-monsters" && names === "villains");
  const change = (field: Field, value: unknown) =>
    refers(field) && value === spell(from) ? spell(to) : value;
  return mapped(form, quest, change) as Quest;
}
