/** What each tool does to a quest's data. */

import type { Point } from "../../board/geometry";
import type { Field, Palette } from "../../protocol";
import { _ } from "../../words";
import { withKey } from "../values";
import { allMoved, withEntry } from "./following";
import {
  CORRIDOR,
  covers,
  type Entry,
  exitSize,
  type Marks,
  markAt,
  PIECES,
  type Quest,
  ROCK,
  type Section,
  type Selection,
  STAIRWAY,
  samePoint,
  sizeOf,
  widthOf,
} from "./quest";

export const NEW_ROOM = "new";

export interface Result {
  quest: Quest;
  /** The new ones, if the map has changed. */
  marks?: Marks;
  selection?: Selection;
  /** The first end of a link, which waits for its second. */
  begun?: Point;
}

/** Letters with one case each, as a map is read without regard to case. */
const ROOM_MARKS = [
  ..."abcdefghijklmnopqrstuvwxyz0123456789αβγδεζηθικλμνξπρτυφχψωбгджзилпфцчшщэюя",
];

function withMap(quest: Quest, marks: Marks): Result {
  const map = marks.map((row) => row.join(" ")).join("\n");
  return { quest: { ...quest, map }, marks };
}

export function added(quest: Quest, section: Section, entry: Entry): Result {
  const entries = [...(quest[section] ?? []), entry];
  return {
    quest: { ...quest, [section]: entries },
    selection: { section, index: entries.length - 1 },
  };
}

/** Fills a rectangle with a room's mark, a new room's, or rock. The map grows to hold a room. */
export function painted(quest: Quest, old: Marks, wanted: string, from: Point, to: Point): Result {
  const rooms = quest.rooms ?? [];
  const unused = ROOM_MARKS.find((each) => !rooms.some(({ mark }) => mark === each)) ?? ROCK;
  const mark = wanted === NEW_ROOM ? unused : wanted;
  const corner: Point = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  const size: Point = [Math.abs(from[0] - to[0]) + 1, Math.abs(from[1] - to[1]) + 1];
  const grown = (length: number, axis: 0 | 1) =>
    mark === ROCK ? length : Math.max(length, corner[axis] + size[axis]);
  const width = grown(widthOf(old), 0);
  const marks = Array.from({ length: grown(old.length, 1) }, (_row, y) =>
    Array.from({ length: width }, (_square, x) =>
      covers(corner, size, [x, y]) ? mark : markAt(old, [x, y]),
    ),
  );
  const drawn = new Set(marks.flat());
  const kept = rooms.filter((room) => drawn.has(room.mark ?? ""));
  const next = withRooms(quest, mark === ROCK ? kept : withRoom(kept, mark));
  return { ...withMap(next, marks), selection: roomWith(next, mark) };
}

/** On a game's own board, a room is used or left as rock as a whole. */
export function withBoardRoom(quest: Quest, mark: string, used: boolean): Result {
  if (mark === CORRIDOR || mark === ROCK) return { quest };
  const rooms = quest.rooms ?? [];
  const next = withRooms(
    quest,
    used ? withRoom(rooms, mark) : rooms.filter((room) => room.mark !== mark),
  );
  return { quest: next, selection: roomWith(next, mark) };
}

/** With the part of the game's board that the quest uses as a map of its own. */
export function offTheBoard(quest: Quest, played: Marks): Result {
  const rooms = quest.rooms ?? [];
  const hasCorridor = played.some((row) => row.includes(CORRIDOR));
  return withMap({ ...quest, rooms: hasCorridor ? withRoom(rooms, CORRIDOR) : rooms }, played);
}

function withRoom(rooms: Entry[], mark: string): Entry[] {
  if (rooms.some((room) => room.mark === mark)) return rooms;
  if (mark === CORRIDOR) return [...rooms, { mark, name: _("Corridor"), corridor: true }];
  return [...rooms, { mark, name: _("Room {mark}", { mark: mark.toUpperCase() }) }];
}

/** If the start room is not among them, the first takes its place. */
function withRooms(quest: Quest, rooms: Entry[]): Quest {
  const start =
    rooms.find((room) => room.mark === quest.start) ?? rooms.find((room) => !room.corridor);
  return { ...quest, rooms, start: start?.mark ?? quest.start };
}

export function roomWith(quest: Quest, mark: string): Selection | undefined {
  const index = quest.rooms?.findIndex((room) => room.mark === mark) ?? -1;
  return index < 0 ? undefined : { section: "rooms", index };
}

export function doorAt(quest: Quest, sides: [Point, Point]): Selection | undefined {
  const joins = ({ between }: Entry) =>
    sides.every((side) => between?.some((at) => samePoint(at, side)));
  const index = quest.doors?.findIndex(joins) ?? -1;
  return index < 0 ? undefined : { section: "doors", index };
}

/** Everything on a square, from the top down. */
export function stackAt(quest: Quest, palette: Palette, square: Point): Selection[] {
  const stack: Selection[] = [];
  if (covers(quest.stairs, STAIRWAY, square)) stack.push({ section: "stairs", index: 0 });
  if (covers(quest.goal?.exit, exitSize(quest), square)) stack.push({ section: "exit", index: 0 });
  quest.links?.forEach(({ between }, index) => {
    const end = between?.findIndex((at) => samePoint(at, square)) ?? -1;
    if (end >= 0) stack.push({ section: "links", index, end });
  });
  for (const section of PIECES) {
    quest[section]?.forEach((entry, index) => {
      if (covers(entry.at, sizeOf(palette, section, entry), square)) stack.push({ section, index });
    });
  }
  return stack.reverse();
}

export function removed(quest: Quest, marks: Marks, { section, index }: Selection): Result {
  if (section === "stairs") return { quest: withKey(quest, "stairs", undefined) };
  if (section === "exit")
    return { quest: { ...quest, goal: withKey(quest.goal ?? {}, "exit", undefined) } };
  const rest = quest[section]?.toSpliced(index, 1) ?? [];
  if (section !== "rooms") {
    const keyStays = rest.length > 0 || section === "doors"; // a quest must have `doors`
    return { quest: withKey(quest, section, keyStays ? rest : undefined) };
  }
  const next = withRooms(quest, rest);
  if (!quest.map) return { quest: next };
  const mark = quest.rooms?.[index]?.mark;
  return withMap(
    next,
    marks.map((row) => row.map((each) => (each === mark ? ROCK : each))),
  );
}

export function moved(form: Field, quest: Quest, selection: Selection, [dx, dy]: Point): Quest {
  const { section, index, end } = selection;
  const shifted = ([x, y]: Point = [0, 0]): Point => [x + dx, y + dy];
  if (section === "stairs") return { ...quest, stairs: shifted(quest.stairs) };
  if (section === "exit")
    return { ...quest, goal: { ...quest.goal, exit: shifted(quest.goal?.exit) } };
  const entry = quest[section]?.[index];
  if (entry?.between && end !== undefined) {
    const between = entry.between.with(end, shifted(entry.between[end])) as [Point, Point];
    return withEntry(form, quest, section, index, { ...entry, between });
  }
  if (!entry?.at) return quest;
  return withEntry(form, quest, section, index, { ...entry, at: shifted(entry.at) });
}

export function withRowAbove(form: Field, quest: Quest, marks: Marks): Result {
  const rock = Array.from({ length: widthOf(marks) }, () => ROCK);
  return withMap(allMoved(form, quest, [0, 1]), [rock, ...marks]);
}

export function withColumnOnTheLeft(form: Field, quest: Quest, marks: Marks): Result {
  return withMap(
    allMoved(form, quest, [1, 0]),
    marks.map((row) => [ROCK, ...row]),
  );
}
