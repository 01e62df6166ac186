/** A quest as the editor reads it. The server has checked that these parts have these shapes. */

import type { Point } from "../../board/geometry";
import type { Field, Palette, Part } from "../../protocol";
import { asTable, mapped, type Table, tidyId } from "../values";

export const ROCK = ".";
export const CORRIDOR = "+";
export const STANDING = ["furniture", "chests", "traps", "notes", "people", "monsters"] as const;
export type Section = (typeof STANDING)[number] | "rooms" | "doors";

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
  goal?: Table & { exit?: Point };
};

/** An entry of a section, or one of the two stairways. */
export interface Selection {
  section: Section | "stairs" | "exit";
  index: number;
}

export const alike = (a?: Point, b?: Point) => !!a && `${a}` === `${b}`;

/** One character a square, as on the server. */
export function rowsOf(map: string): string[][] {
  const rows = map.split("\n").map((line) => [...line.toLowerCase().replace(/\s/g, "")]);
  return rows.filter((row) => row.length);
}

export const mapOf = (rows: string[][]) => rows.map((row) => row.join(" ")).join("\n");

export function partOf(palette: Palette, section: Section, entry: Entry): Part | undefined {
  const parts = (palette as unknown as Record<string, Part[] | undefined>)[section];
  return parts?.find(({ id }) => id === entry.kind);
}

export function sizeOf(palette: Palette, section: Section, entry: Entry): Point {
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
    case "quarry":
      return choicesIn(quest, palette, quest.goal?.kind === "defeat" ? "villains" : "monsters");
    case "keys":
      return [...new Set(keysIn({ ...quest, doors: [] }))].map((key) => [key, key]);
    default:
      return ((palette as unknown as Record<string, Part[]>)[source] ?? []).map((p) => [
        p.id,
        p.name,
      ]);
  }
}

function keysIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  const { key, ...rest } = asTable(value);
  return [...(key ? [String(key)] : []), ...Object.values(rest).flatMap(keysIn)];
}

/** With all that referred to an old name referring to the new one. */
export function renamed(form: Field, quest: Quest, names: string, from: string, to: string): Quest {
  const spell = names === "keys" ? (name: string) => name.trim() : tidyId;
  const refers = ({ source }: Field) =>
    source.split(" ").includes(names) || (source === "quarry" && names === "villains");
  const change = (field: Field, value: unknown) =>
    refers(field) && value === spell(from) ? spell(to) : value;
  return mapped(form, quest, change) as Quest;
}
