import type { Point } from "../../board/geometry";
import type { Field, Part } from "../../protocol";
import { _, pgettext } from "../../words";
import { LOOKS } from "./pieces";
import {
  CORRIDOR,
  type Entry,
  kindsFor,
  markAt,
  type PIECES,
  type Quest,
  ROCK,
  type Selection,
  samePoint,
  titleOf,
} from "./quest";
import {
  added,
  doorAt,
  moved,
  NEW_ROOM,
  painted,
  type Result,
  removed,
  roomWith,
  stackAt,
  withBoardRoom,
} from "./strokes";
import type { Subject } from "./useSubject";

/** A press on the map, and where it was let go. */
export interface Stroke {
  from: Point;
  to: Point;
  /** The wall nearest to the press, as the two squares that it parts, if there is one. */
  wall?: [Point, Point];
  /** The press was on that wall, more than in the square. */
  onWall: boolean;
}

type Kind = Pick<Part, "id" | "name"> & Partial<Part>;
type PieceSection = (typeof PIECES)[number];

export interface Tool {
  id: string;
  name: string;
  icon: string;
  hint: string;
  drawsRectangles?: boolean;
  kinds?: Kind[];
  use(stroke: Stroke, kind: string): Result;
}

const PIECE_TOOLS: PieceSection[] = [
  "monsters",
  "furniture",
  "traps",
  "chests",
  "people",
  "rules",
  "levers",
  "tiles",
];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const member = (group: Field | undefined, key: string) =>
  group?.fields.find((field) => field.key === key);

/** The tools that this game's quests have a use for. `begun` is the first end of a new link. */
export function toolsFor(subject: Subject, selection?: Selection, begun?: Point): Tool[] {
  const { quest, bench } = subject;
  const onBoard = !quest.map && bench.palette.board !== "";
  const tools = [
    selectTool(subject, selection),
    ...(onBoard ? boardTools(subject) : paintTools(subject)),
    doorTool(quest),
  ];
  if (member(bench.form, "stairs")) tools.push(stairsTool(quest));
  for (const section of PIECE_TOOLS) {
    if (member(bench.form, section)) tools.push(pieceTool(subject, section));
  }
  return [...tools, linkTool(subject, begun), eraseTool(subject)];
}

/** The door that was pressed, or else the pieces on the square. */
export function under({ quest, bench }: Subject, { from, wall, onWall }: Stroke): Selection[] {
  const door = wall && onWall ? doorAt(quest, wall) : undefined;
  return door ? [door] : stackAt(quest, bench.palette, from);
}

function selectTool(subject: Subject, selection?: Selection): Tool {
  const { quest, marks } = subject;
  return {
    id: "select",
    name: pgettext("tool", "Select"),
    icon: "arrow-cursor",
    hint: _(
      "Click anything to change it, and again for what lies under it. Drag a piece to move it.",
    ),
    use: (stroke) => {
      const { from, to } = stroke;
      const stack = under(subject, stroke);
      const room = roomWith(quest, markAt(marks, from));
      if (room) stack.push(room);
      const now = stack.findIndex(
        ({ section, index }) => section === selection?.section && index === selection.index,
      );
      if (samePoint(from, to)) return { quest, selection: stack[(now + 1) % stack.length] };
      const dragged = selection?.section === "rooms" ? stack[0] : stack[Math.max(0, now)];
      if (!dragged) return { quest };
      return {
        quest: moved(subject.form, quest, dragged, [to[0] - from[0], to[1] - from[1]]),
        selection: dragged,
      };
    },
  };
}

const roomTool = () => ({ id: "rooms", name: titleOf("rooms"), icon: "brick-wall" });
const rockTool = () => ({ id: "rock", name: _("Rock"), icon: "stone-pile" });

function paintTools({ quest, bench, marks }: Subject): Tool[] {
  const kinds: Kind[] = [{ id: NEW_ROOM, name: _("A new room") }];
  const roomForm = member(bench.form, "rooms")?.fields[0];
  if (member(roomForm, "corridor")) kinds.push({ id: CORRIDOR, name: _("Corridor") });
  for (const { mark = "", name = "" } of quest.rooms ?? []) {
    if (mark !== CORRIDOR) kinds.push({ id: mark, name: _("More of {room}", { room: name }) });
  }
  return [
    {
      ...roomTool(),
      drawsRectangles: true,
      kinds,
      hint: _("Drag out a rectangle. The first room is where the heroes start."),
      use: ({ from, to }, kind) => painted(quest, marks, kind, from, to),
    },
    {
      ...rockTool(),
      drawsRectangles: true,
      hint: _("Drag out a rectangle to fill it in."),
      use: ({ from, to }) => painted(quest, marks, ROCK, from, to),
    },
  ];
}

function boardTools({ quest, marks }: Subject): Tool[] {
  return [
    {
      ...roomTool(),
      hint: _("Click a room of the board to use it."),
      use: ({ from }) => withBoardRoom(quest, markAt(marks, from), true),
    },
    {
      ...rockTool(),
      hint: _("Click a room to leave it out."),
      use: ({ from }) => withBoardRoom(quest, markAt(marks, from), false),
    },
  ];
}

function doorTool(quest: Quest): Tool {
  return {
    id: "doors",
    name: titleOf("doors"),
    icon: "wooden-door",
    hint: _("Click beside a wall between two rooms."),
    use: ({ wall }) => {
      if (!wall) return { quest };
      const selection = doorAt(quest, wall);
      return selection ? { quest, selection } : added(quest, "doors", { between: wall });
    },
  };
}

function stairsTool(quest: Quest): Tool {
  return {
    id: "stairs",
    name: titleOf("stairs"),
    icon: LOOKS.stairs.icon,
    hint: _("Click the top left of the stairway, in the start room."),
    use: ({ from }) => ({
      quest: { ...quest, stairs: from },
      selection: { section: "stairs", index: 0 },
    }),
  };
}

function pieceTool(subject: Subject, section: PieceSection): Tool {
  const {
    quest,
    bench: { palette },
  } = subject;
  return {
    id: section,
    name: titleOf(section),
    icon: LOOKS[section].icon,
    kinds: kindsFor(palette, section),
    hint: _("Click a square to put one there."),
    use: ({ from: at }, kind) => {
      const selection = stackAt(quest, palette, at).find((each) => each.section === section);
      if (selection) return { quest, selection };
      const entry: Entry = kind ? { kind, at } : { at };
      return added(quest, section, { ...entry, ...firstValues(subject, section, at) });
    },
  };
}

/** What a new piece needs besides its kind and its square. A note is a rule that reads words out. */
function firstValues({ quest, newId }: Subject, section: PieceSection, at: Point): Entry {
  const others = quest[section] ?? [];
  if (section === "levers") return { id: newId(titleOf(section)) };
  if (section === "people") {
    const letter = LETTERS[others.length % LETTERS.length] ?? "";
    return { name: _("Stranger {letter}", { letter }) };
  }
  if (section !== "rules") return {};
  const letter = LETTERS.find((each) => !others.some((note) => note.letter === each));
  return { ...(letter ? { letter } : {}), when: { seen: at }, then: [{ say: "" }] };
}

function linkTool({ quest, bench }: Subject, begun?: Point): Tool {
  const tiles = bench.palette.tiles.filter(({ size }) => samePoint(size, [1, 1]));
  return {
    id: "links",
    name: titleOf("links"),
    icon: LOOKS.links.icon,
    kinds: tiles.length ? [{ id: "", name: _("Portal"), icon: LOOKS.links.icon }, ...tiles] : [],
    hint: begun
      ? _("Now click the square that it leads to.")
      : _("Click two squares. A hero can go straight from one to the other."),
    use: ({ from, to }, kind) => {
      const first = begun ?? from;
      if (samePoint(first, to)) return { quest, begun: begun ? undefined : first };
      return added(quest, "links", { between: [first, to], ...(kind ? { kind } : {}) });
    },
  };
}

function eraseTool(subject: Subject): Tool {
  const { quest, marks } = subject;
  return {
    id: "erase",
    name: pgettext("tool", "Erase"),
    icon: "trash-can",
    hint: _("Click a piece or a door to take it away."),
    use: (stroke) => {
      const [top] = under(subject, stroke);
      return top ? removed(quest, marks, top) : { quest };
    },
  };
}
