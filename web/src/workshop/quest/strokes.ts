/** What each tool does to a quest. */

import type { Point } from "../../board/geometry";
import type { Field, Palette } from "../../protocol";
import { mapped, withKey } from "../values";
import {
  alike,
  CORRIDOR,
  covers,
  type Entry,
  mapOf,
  type Quest,
  ROCK,
  rowsOf,
  type Section,
  type Selection,
  STANDING,
  sizeOf,
} from "./sketch";

export const NEW_ROOM = "new";
export const STAIRWAY: Point = [2, 2];

/** A quest after a stroke, and what is then selected. */
export type Result = [Quest, Selection?];

/** Letters with one case each, as a map is read without regard to case. */
const MARKS = [..."abcdefghijklmnopqrstuvwxyz0123456789αβγδεζηθικλμνξπρτυφχψωбгджзилпфцчшщэюя"];

export function added(quest: Quest, section: Section, entry: Entry): Result {
  const entries = [...(quest[section] ?? []), entry];
  return [
    { ...quest, [section]: entries },
    { section, index: entries.length - 1 },
  ];
}

/** Fills a rectangle with a room's mark, a new room's, or rock. */
export function painted(quest: Quest, wanted: string, from: Point, to: Point): Result {
  const old = rowsOf(quest.map ?? "");
  const rooms = quest.rooms ?? [];
  const unused = MARKS.find((each) => !rooms.some(({ mark }) => mark === each)) ?? ROCK;
  const mark = wanted === NEW_ROOM ? unused : wanted;
  const [width, height] = [Math.max(0, ...old.map((row) => row.length)), old.length];
  const corner: Point = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  const size: Point = [Math.abs(from[0] - to[0]) + 1, Math.abs(from[1] - to[1]) + 1];
  const grown = (now: number, axis: 0 | 1) =>
    mark === ROCK ? now : Math.max(now, corner[axis] + size[axis]);
  const rows = Array.from({ length: grown(height, 1) }, (_, y) =>
    Array.from({ length: grown(width, 0) }, (_, x) =>
      covers(corner, size, [x, y]) ? mark : (old[y]?.[x] ?? ROCK),
    ),
  );
  const drawn = new Set(rows.flat());
  const kept = rooms.filter((room) => drawn.has(room.mark ?? ""));
  const next = mark === ROCK ? kept : withRoom(kept, mark);
  return withRooms({ ...quest, map: mapOf(rows) }, next, mark);
}

/** On a game's own board, a room is used or left as rock as a whole. */
export function listed(quest: Quest, mark: string, used: boolean): Result {
  const rooms = quest.rooms ?? [];
  if (mark === CORRIDOR) return [quest];
  return withRooms(
    quest,
    used ? withRoom(rooms, mark) : rooms.filter((r) => r.mark !== mark),
    mark,
  );
}

function withRoom(rooms: Entry[], mark: string): Entry[] {
  if (rooms.some((room) => room.mark === mark)) return rooms;
  const name = `Room ${mark.toUpperCase()}`;
  return [
    ...rooms,
    mark === CORRIDOR ? { mark, name: "Corridor", corridor: true } : { mark, name },
  ];
}

function withRooms(quest: Quest, rooms: Entry[], mark: string): Result {
  const start =
    rooms.find((room) => room.mark === quest.start) ?? rooms.find((room) => !room.corridor);
  const index = rooms.findIndex((room) => room.mark === mark);
  const next = { ...quest, rooms, start: start?.mark ?? quest.start };
  return [next, index < 0 ? undefined : { section: "rooms", index }];
}

export function doorAt(quest: Quest, [a, b]: [Point, Point]): Selection | undefined {
  const joins = ({ between }: Entry) =>
    [a, b].every((side) => between?.some((at) => alike(at, side)));
  const index = quest.doors?.findIndex(joins) ?? -1;
  return index < 0 ? undefined : { section: "doors", index };
}

/** Everything on a square, from the top down. */
export function stackAt(quest: Quest, palette: Palette, square: Point): Selection[] {
  const stack: Selection[] = [];
  if (covers(quest.stairs, STAIRWAY, square)) stack.push({ section: "stairs", index: 0 });
  if (covers(quest.goal?.exit, STAIRWAY, square)) stack.push({ section: "exit", index: 0 });
  for (const section of STANDING) {
    quest[section]?.forEach((entry, index) => {
      if (covers(entry.at, sizeOf(palette, section, entry), square)) stack.push({ section, index });
    });
  }
  return stack.reverse();
}

export function removed(quest: Quest, { section, index }: Selection): Quest {
  if (section === "stairs") return withKey(quest, "stairs", undefined);
  if (section === "exit") return { ...quest, goal: withKey(quest.goal ?? {}, "exit", undefined) };
  const rest = quest[section]?.toSpliced(index, 1) ?? [];
  if (section !== "rooms")
    return withKey(quest, section, rest.length || section === "doors" ? rest : undefined);
  const mark = quest.rooms?.[index]?.mark;
  const rows = rowsOf(quest.map ?? "").map((row) =>
    row.map((each) => (each === mark ? ROCK : each)),
  );
  return withRooms(quest.map ? { ...quest, map: mapOf(rows) } : quest, rest, "")[0];
}

export function moved(quest: Quest, { section, index }: Selection, [dx, dy]: Point): Quest {
  const by = (at: Point = [0, 0]): Point => [at[0] + dx, at[1] + dy];
  if (section === "stairs") return { ...quest, stairs: by(quest.stairs) };
  if (section === "exit") return { ...quest, goal: { ...quest.goal, exit: by(quest.goal?.exit) } };
  const entry = quest[section]?.[index];
  return entry?.at
    ? { ...quest, [section]: quest[section]?.with(index, { ...entry, at: by(entry.at) }) }
    : quest;
}

/** With a row of rock added above, or a column on the left, and everything moved to match. */
export function widened(form: Field, quest: Quest, [dx, dy]: Point): Quest {
  const rows = rowsOf(quest.map ?? "").map((row) => (dx ? [ROCK, ...row] : row));
  const shift = (field: Field, at: unknown) =>
    field.type === "point" && Array.isArray(at) ? [at[0] + dx, at[1] + dy] : at;
  const above = dy ? [rows[0]?.map(() => ROCK) ?? []] : [];
  return { ...(mapped(form, quest, shift) as Quest), map: mapOf([...above, ...rows]) };
}
