/** A quest's data in the editor. The server has checked that these parts have these shapes. */

import type { Point } from "../../board/geometry";
import type { Palette, Part, Reading } from "../../protocol";
import { N_, translate } from "../../words";
import type { Table } from "../values";

export const ROCK = ".";
export const CORRIDOR = "+";
export const STAIRWAY: Point = [2, 2];
/** The sections whose entries stand on a square, from the bottom up. A rule does if it has a mark. */
export const PIECES = [
  "tiles",
  "furniture",
  "chests",
  "traps",
  "levers",
  "rules",
  "people",
  "monsters",
] as const;
export const SECTIONS = [...PIECES, "rooms", "doors", "links"] as const;
export type Section = (typeof SECTIONS)[number];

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

export type Quest = Table & { [section in Section | "goals" | "walls"]?: Entry[] } & {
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
  /** Of a link, the end that was pressed. */
  end?: number;
}

const TITLES: Record<Selection["section"], string> = {
  rooms: N_("Room"),
  doors: N_("Door"),
  furniture: N_("Furniture"),
  chests: N_("Chest"),
  traps: N_("Trap"),
  rules: N_("Note"),
  levers: N_("Lever"),
  links: N_("Link"),
  tiles: N_("Tile"),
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

/** The kinds that an entry of this section can be. */
export function kindsFor(palette: Palette, section: string): Part[] {
  if (section === "tiles") return [...palette.tiles, ...palette.furniture];
  return partsIn(palette, section === "links" ? "tiles" : section);
}

export function partOf(palette: Palette, section: string, { kind }: Entry): Part | undefined {
  return kindsFor(palette, section).find(({ id }) => id === kind);
}

export function sizeOf(palette: Palette, section: string, entry: Entry): Point {
  return entry.size ?? partOf(palette, section, entry)?.size ?? [1, 1];
}

export const covers = (at: Point | undefined, [across, down]: Point, [x, y]: Point) =>
  !!at && x >= at[0] && x < at[0] + across && y >= at[1] && y < at[1] + down;
