import type { Point } from "../../board/geometry";
import type { Bench, Part } from "../../protocol";
import { alike, CORRIDOR, type Quest, ROCK, type Section, type Selection } from "./sketch";
import {
  added,
  doorAt,
  listed,
  moved,
  NEW_ROOM,
  painted,
  type Result,
  removed,
  stackAt,
} from "./strokes";

/** A press on the map, and where it was let go. */
export interface Stroke {
  from: Point;
  to: Point;
  /** The wall nearest to the press, as the two squares that it parts, if there is one. */
  wall?: [Point, Point];
  /** The press was on that wall, more than in the square. */
  onWall: boolean;
}

export interface Scene {
  quest: Quest;
  bench: Bench;
  /** The mark on each square of the map, or of the game's board. */
  marks: string[][];
  selection?: Selection;
}

export interface Tool {
  id: string;
  name: string;
  icon: string;
  hint: string;
  /** It takes a rectangle, and not one square. */
  sweeps?: boolean;
  kinds?: Part[];
  use(stroke: Stroke, kind: string): Result;
}

/** The tools that this game's quests have a use for. */
export function toolsFor({ quest, bench: { palette, form }, marks, selection }: Scene): Tool[] {
  const has = (key: string) => form.fields.some((field) => field.key === key);
  const markAt = ([x, y]: Point) => marks[y]?.[x] ?? ROCK;
  const under = ({ from, wall, onWall }: Stroke): Selection[] => {
    const door = onWall && wall && doorAt(quest, wall);
    return door ? [door] : stackAt(quest, palette, from);
  };
  const paint = (mark: string, { from, to }: Stroke) =>
    quest.map ? painted(quest, mark, from, to) : listed(quest, markAt(from), mark !== ROCK);
  const placing = (section: Section, name: string, icon: string, kinds?: Part[]): Tool | false =>
    has(section) && {
      id: section,
      name,
      icon,
      kinds,
      hint: "Click a square to put one there.",
      use: ({ from: at }, kind) => {
        const there = stackAt(quest, palette, at).find((each) => each.section === section);
        return there
          ? [quest, there]
          : added(quest, section, { ...(kind && { kind }), at, ...extras(quest, section) });
      },
    };
  const part = (id: string, name: string, icon: string): Part => ({
    id,
    name,
    icon,
    size: [1, 1],
    facts: "",
  });
  const corridors = form.fields
    .find(({ key }) => key === "rooms")
    ?.fields[0]?.fields.some(({ key }) => key === "corridor");
  const brushes = [
    part(NEW_ROOM, "A new room", ""),
    ...(corridors ? [part(CORRIDOR, "Corridor", "")] : []),
    ...(quest.rooms ?? [])
      .filter(({ mark }) => mark !== CORRIDOR)
      .map(({ mark = "", name = "" }) => part(mark, `More of ${name}`, "")),
  ];
  const icons = {
    furniture: { icon: "table" },
    chests: { icon: "locked-chest" },
    traps: { icon: "wolf-trap" },
    monsters: { icon: "goblin-head" },
    people: { icon: "conversation" },
    notes: { icon: "quill-ink" },
  };
  const tools: (Tool | false)[] = [
    {
      id: "select",
      name: "Select",
      icon: "arrow-cursor",
      hint: "Click anything to change it, and again for what lies under it. Drag a piece to move it.",
      use: (stroke) => {
        const { from, to } = stroke;
        const index = quest.rooms?.findIndex(({ mark }) => mark === markAt(from)) ?? -1;
        const stack = [
          ...under(stroke),
          ...(index < 0 ? [] : [{ section: "rooms" as const, index }]),
        ];
        const now = stack.findIndex(
          (each) => each.section === selection?.section && each.index === selection.index,
        );
        if (alike(from, to)) return [quest, stack[(now + 1) % stack.length]];
        const held = selection?.section === "rooms" ? stack[0] : stack[Math.max(0, now)];
        return held ? [moved(quest, held, [to[0] - from[0], to[1] - from[1]]), held] : [quest];
      },
    },
    {
      id: "rooms",
      name: "Room",
      icon: "brick-wall",
      sweeps: !!quest.map,
      kinds: quest.map ? brushes : undefined,
      hint: quest.map
        ? "Drag out a rectangle. The first room is where the heroes start."
        : "Click a room of the board to use it.",
      use: (stroke, kind) => paint(kind, stroke),
    },
    {
      id: "rock",
      name: "Rock",
      icon: "stone-pile",
      sweeps: !!quest.map,
      hint: quest.map ? "Drag out a rectangle to fill it in." : "Click a room to leave it out.",
      use: (stroke) => paint(ROCK, stroke),
    },
    {
      id: "doors",
      name: "Door",
      icon: "wooden-door",
      hint: "Click beside a wall between two rooms.",
      use: ({ wall }) => {
        const there = wall && doorAt(quest, wall);
        return !wall || there ? [quest, there] : added(quest, "doors", { between: wall });
      },
    },
    has("stairs") && {
      id: "stairs",
      name: "Stairs",
      icon: "3d-stairs",
      hint: "Click the top left of the stairway, in the start room.",
      use: ({ from }) => [
        { ...quest, stairs: from },
        { section: "stairs", index: 0 },
      ],
    },
    placing("monsters", "Monster", icons.monsters.icon, palette.monsters),
    placing("furniture", "Furniture", icons.furniture.icon, palette.furniture),
    placing("traps", "Trap", icons.traps.icon, palette.traps),
    placing("chests", "Chest", icons.chests.icon),
    placing("people", "Person", icons.people.icon, palette.people),
    placing("notes", "Note", icons.notes.icon),
    {
      id: "erase",
      name: "Erase",
      icon: "trash-can",
      hint: "Click a piece or a door to take it away.",
      use: (stroke) => {
        const [top] = under(stroke);
        return [top ? removed(quest, top) : quest];
      },
    },
  ];
  return tools.filter((tool) => !!tool);
}

function extras(quest: Quest, section: Section) {
  const taken = quest[section] ?? [];
  if (section === "people") return { name: `Stranger ${"ABCDEFGHIJ"[taken.length % 10]}` };
  const letter = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(
    (each) => !taken.some((note) => note.letter === each),
  );
  return section === "notes" && letter ? { letter } : {};
}
