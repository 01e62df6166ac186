/** What is placed on a quest's map, in the table's vocabulary, so that it looks as it will in play. */

import type { Point } from "../../board/geometry";
import type { Door, Palette, Piece } from "../../protocol";
import {
  exitSize,
  type Marks,
  PIECES,
  partOf,
  type Quest,
  type Selection,
  STAIRWAY,
  sizeOf,
  squaresWith,
} from "./quest";

type Look = Pick<Piece, "role" | "colour"> & { icon: string };

export const LOOKS = {
  stairs: { role: "ground", colour: "#57534c", icon: "3d-stairs" },
  furniture: { role: "furniture", colour: "#7a5a36", icon: "table" },
  chests: { role: "thing", colour: "#e9b949", icon: "locked-chest" },
  traps: { role: "mark", colour: "#f0873c", icon: "wolf-trap" },
  levers: { role: "thing", colour: "#d9a441", icon: "lever" },
  links: { role: "thing", colour: "#5fb8d9", icon: "magic-portal" },
  tiles: { role: "ground", colour: "#56606e", icon: "stone-path" },
  rules: { role: "mark", colour: "#c3a6f2", icon: "quill-ink" },
  people: { role: "hero", colour: "#a98a4a", icon: "conversation" },
  monsters: { role: "foe", colour: "#a3262a", icon: "goblin-head" },
} as const;

const ENTRANCE = { ...LOOKS.stairs, icon: "dungeon-gate" };

/** A size that is being typed can be anything. */
const MOST_OUTLINED = 100;

/** The two ends of the line that parts these neighbouring squares. */
export function edge(a: Point, b: Point): [Point, Point] {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [[x, y], a[0] === b[0] ? [x + 1, y] : [x, y + 1]];
}

export function doorsOf(quest: Quest): Door[] {
  return (quest.doors ?? []).flatMap(({ between, locked, barred, secret, hidden, ajar }, index) => {
    if (!between) return [];
    const [start, end] = edge(...between);
    return {
      id: `${index}`,
      start,
      end,
      open: !!ajar,
      locked: !!(locked || barred),
      secret: !!(secret || hidden),
      note: "",
    };
  });
}

export function piecesOf(quest: Quest, palette: Palette): Piece[] {
  const pieces: Piece[] = [];
  if (quest.stairs) pieces.push(piece("stairs", quest.stairs, STAIRWAY, LOOKS.stairs));
  if (quest.goal?.exit) pieces.push(piece("exit", quest.goal.exit, exitSize(quest), LOOKS.stairs));
  if (quest.entrance) pieces.push(piece("entrance", quest.entrance, [1, 1], ENTRANCE));
  for (const section of ["links" as const, ...PIECES]) {
    quest[section]?.forEach((entry, index) => {
      const icon = partOf(palette, section, entry)?.icon ?? LOOKS[section].icon;
      const isVillain = section === "monsters" && !!entry.name;
      const badge = isVillain ? "★" : String(entry.letter ?? "");
      const size = sizeOf(palette, section, entry);
      (entry.between ?? (entry.at ? [entry.at] : [])).forEach((at, end) => {
        const drawn = piece(
          `${section} ${index} ${end}`,
          at,
          size,
          { ...LOOKS[section], icon },
          badge,
        );
        pieces.push({ ...drawn, unseen: !!entry.hidden, spent: !!entry.dormant });
      });
    });
  }
  return pieces;
}

const AT_REST = {
  health: null,
  statuses: [],
  active: false,
  spent: false,
  unseen: false,
  facing: null,
};

function piece(id: string, at: Point, size: Point, look: Look, badge = ""): Piece {
  const { role, colour, icon } = look;
  return { id, role, at, size, colour, card: { icon } as Piece["card"], badge, ...AT_REST };
}

/** The squares to outline for what is selected. */
export function squaresOf(
  quest: Quest,
  palette: Palette,
  marks: Marks,
  { section, index }: Selection,
): Point[] {
  if (section === "stairs") return block(quest.stairs, STAIRWAY);
  if (section === "exit") return block(quest.goal?.exit, exitSize(quest));
  const entry = quest[section]?.[index] ?? {};
  if (section === "rooms") return squaresWith(marks, entry.mark);
  return entry.between ?? block(entry.at, sizeOf(palette, section, entry));
}

function block(corner: Point | undefined, [across, down]: Point): Point[] {
  if (!corner) return [];
  const length = Math.min(across * down, MOST_OUTLINED);
  return Array.from({ length }, (_square, n) => [
    corner[0] + (n % across),
    corner[1] + Math.floor(n / across),
  ]);
}
