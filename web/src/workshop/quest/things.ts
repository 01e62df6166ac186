/** What a quest's rules and forms can name, however unsound the quest is. */

import type { Point } from "../../board/geometry";
import type { Palette } from "../../protocol";
import { _, N_, translate } from "../../words";
import type { Target, Thing } from "../rules/context";
import { asTable, spelled, tidyId } from "../values";
import {
  type Entry,
  type Marks,
  markAt,
  partOf,
  partsIn,
  type Quest,
  SECTIONS,
  type Section,
  titleOf,
} from "./quest";

export interface QuestThing extends Thing {
  /** None for a key or a goal, which are not on the map. */
  selection?: { section: Section; index: number };
  /** It gets the id that it is offered under once something refers to it. */
  lacksId?: boolean;
}

/** For each section that can be named: its sorts, and its heading in a list. */
const NAMEABLE: [Section, string[], string][] = [
  ["monsters", ["figure"], N_("Monsters on the map")],
  ["people", ["figure"], N_("People")],
  ["rooms", ["place"], N_("Rooms")],
  ["doors", ["door"], N_("Doors")],
  ["chests", ["chest"], N_("Chests")],
  ["levers", ["lever", "place"], N_("Levers")],
  ["links", ["link", "place"], N_("Links")],
  ["tiles", ["place"], N_("Tiles")],
  ["traps", ["trap"], N_("Traps on the map")],
];
/** Where one of these has no name, its square stands for it. */
const BY_SQUARE = ["monsters", "chests", "traps"];

/** `name` with a number, so that it differs from all those taken. It is then taken too. */
export function freeId(name: string, taken: Set<string>, from = 1): string {
  let number = from;
  while (taken.has(tidyId(`${name} ${number}`))) number += 1;
  const id = tidyId(`${name} ${number}`);
  taken.add(id);
  return id;
}

/** Every id and name in the quest. */
export function idsIn(quest: Quest): string[] {
  const entries = [...SECTIONS, "goals" as const].flatMap((section) => quest[section] ?? []);
  return entries.flatMap(({ id, name }) => [tidyId(id), tidyId(name)]);
}

/** `taken` has the ids that a piece with none may not be offered under. */
export function thingsIn(quest: Quest, palette: Palette, marks: Marks, taken: Set<string>) {
  const free = new Set(taken);
  const rooms = new Map(quest.rooms?.map(({ mark, name }) => [mark, name]));
  const roomsOf = (squares: Point[]) =>
    squares.map((at) => rooms.get(markAt(marks, at)) ?? at.join(", "));

  const described = (section: Section, entry: Entry, index: number) => {
    const { at, between, name } = entry;
    if (section === "rooms") return { targets: [entry.mark ?? "", tidyId(name)], name: name ?? "" };
    const kind = partOf(palette, section, entry)?.name ?? titleOf(section);
    const note = roomsOf(between ?? [at ?? [0, 0]]).join(" – ");
    const id = tidyId(["monsters", "people"].includes(section) ? name : entry.id);
    if (at && BY_SQUARE.includes(section)) {
      const placed = _("{thing} at {x}, {y}", { thing: kind, x: at[0], y: at[1] });
      const targets: Target[] = id ? [id, at] : [at];
      return { targets, name: name || spelled(id) || placed, note };
    }
    const called = id || freeId(kind, free, index + 1);
    return { targets: [called], name: name || spelled(called), note, lacksId: !id };
  };

  const things: QuestThing[] = NAMEABLE.flatMap(([section, sorts, group]) =>
    (quest[section] ?? []).map((entry, index) => ({
      ...described(section, entry, index),
      sorts,
      group: translate(group),
      selection: { section, index },
    })),
  );
  for (const key of keysIn(quest))
    things.push({ sorts: ["key"], targets: [tidyId(key)], name: key, group: _("Keys") });
  quest.goals?.forEach(({ id, text }, n) => {
    const name = String(text || _("Further goal {number}", { number: n + 1 }));
    things.push({ sorts: ["goal"], targets: [tidyId(id)], name, group: _("Further goals") });
  });
  return things;
}

/** The things that a form's field may refer to. */
export function choicesIn(
  quest: Quest,
  palette: Palette,
  things: QuestThing[],
  source: string,
): [string, string][] {
  const named = (section: Section) =>
    things.flatMap(({ selection, targets: [id], name }): [string, string][] =>
      selection?.section === section && typeof id === "string" ? [[id, name]] : [],
    );
  switch (source) {
    case "rooms":
      return named("rooms");
    case "named-doors":
      return named("doors");
    case "persons":
      return named("people");
    case "goal-monsters":
      if (quest.goal?.kind === "defeat") return named("monsters");
      return choicesIn(quest, palette, things, "monsters");
    case "keys":
      return keysIn(quest).map((key) => [key, key]);
    default:
      return partsIn(palette, source).map(({ id, name }) => [id, name]);
  }
}

/** The names of the keys that can be found. A door only asks for one. */
function keysIn(quest: Quest): string[] {
  const within = (value: unknown): string[] => {
    if (Array.isArray(value)) return value.flatMap(within);
    const { key, ...rest } = asTable(value);
    return [...(key ? [String(key)] : []), ...Object.values(rest).flatMap(within)];
  };
  return [...new Set(within({ ...quest, doors: [] }))];
}
