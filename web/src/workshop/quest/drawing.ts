/** A quest in the table's own vocabulary, so that the editor looks as the game will. */

import type { Point } from "../../board/geometry";
import type { Area, Door, Palette, Piece, SquareBoard, Wall } from "../../protocol";
import {
  type Entry,
  partOf,
  type Quest,
  ROCK,
  type Section,
  type Selection,
  STANDING,
  sizeOf,
} from "./sketch";
import { STAIRWAY } from "./strokes";

const LOOKS = {
  furniture: { role: "furniture", colour: "#7a5a36", icon: "table" },
  chests: { role: "thing", colour: "#e9b949", icon: "locked-chest" },
  traps: { role: "mark", colour: "#f0873c", icon: "wolf-trap" },
  notes: { role: "mark", colour: "#c3a6f2", icon: "quill-ink" },
  people: { role: "hero", colour: "#a98a4a", icon: "conversation" },
  monsters: { role: "foe", colour: "#a3262a", icon: "goblin-head" },
} as const;

/** `used` says whether a square of a game's own board is part of the quest. */
export function boardOf(
  quest: Quest,
  marks: string[][],
  used: (at: Point) => boolean,
): SquareBoard {
  const areas = new Map<string, Area>();
  const doors = (quest.doors ?? []).flatMap(doorOf);
  const walls = new Map<string, Wall>();
  marks.forEach((row, y) => {
    row.forEach((mark, x) => {
      if (mark === ROCK) return;
      const room = quest.rooms?.find((each) => each.mark === mark);
      const lit = room && !room.corridor ? String(room.ground ?? "stone") : "corridor";
      const ground = used([x, y]) ? lit : "dark";
      const id = `${mark}${ground}`;
      if (!areas.has(id)) areas.set(id, { id, name: "", ground, squares: [], unseen: false });
      areas.get(id)?.squares.push([x, y]);
      for (const near of [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ] as Point[]) {
        if (marks[near[1]]?.[near[0]] === mark) continue;
        const [start, end] = edge([x, y], near);
        if (ground !== "grass" || !walls.has(`${start},${end}`))
          walls.set(`${start},${end}`, { start, end, ground });
      }
    });
  });
  for (const [start, end] of (quest.walls ?? []).flatMap((each) =>
    each.between ? [edge(...each.between)] : [],
  ))
    walls.set(`${start},${end}`, { start, end, ground: "stone" });
  for (const { start, end } of doors) walls.delete(`${start},${end}`);
  return { kind: "squares", areas: [...areas.values()], walls: [...walls.values()], doors };
}

export function edge(a: Point, b: Point): [Point, Point] {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [[x, y], a[0] === b[0] ? [x + 1, y] : [x, y + 1]];
}

function doorOf({ between, locked, secret, ajar }: Entry, index: number): Door[] {
  if (!between) return [];
  const [start, end] = edge(...between);
  return [
    { id: `${index}`, start, end, open: !!ajar, locked: !!locked, secret: !!secret, note: "" },
  ];
}

export function piecesOf(quest: Quest, palette: Palette): Piece[] {
  const stairways = [quest.stairs, quest.goal?.exit, quest.entrance].flatMap((at, n) =>
    at
      ? [
          piece(
            `stairs ${n}`,
            at,
            at === quest.entrance ? [1, 1] : STAIRWAY,
            { role: "ground", colour: "#57534c", icon: "3d-stairs" },
            "",
          ),
        ]
      : [],
  );
  const standing = STANDING.flatMap((section) =>
    (quest[section] ?? []).map((entry, n) => {
      const look = {
        ...LOOKS[section],
        icon: partOf(palette, section, entry)?.icon ?? LOOKS[section].icon,
      };
      const badge = String(entry.letter ?? (entry.name && section === "monsters" ? "★" : ""));
      return piece(
        `${section} ${n}`,
        entry.at ?? [0, 0],
        sizeOf(palette, section, entry),
        look,
        badge,
      );
    }),
  );
  return [...stairways, ...standing];
}

type Look = Pick<Piece, "role" | "colour"> & { icon: string };

function piece(
  id: string,
  at: Point,
  size: Point,
  { role, colour, icon }: Look,
  badge: string,
): Piece {
  const card = { icon } as Piece["card"];
  const plain = {
    health: null,
    statuses: [],
    active: false,
    spent: false,
    unseen: false,
    facing: null,
  };
  return { id, role, at, size, colour, card, badge, ...plain };
}

/** The squares to outline for what is selected. */
export function squaresOf(
  quest: Quest,
  palette: Palette,
  marks: string[][],
  { section, index }: Selection,
): Point[] {
  const block = (at: Point | undefined, [across, down]: Point): Point[] =>
    at
      ? Array.from({ length: Math.min(across * down, 100) }, (_, n) => [
          at[0] + (n % across),
          at[1] + Math.floor(n / across),
        ])
      : [];
  if (section === "stairs" || section === "exit")
    return block(section === "exit" ? quest.goal?.exit : quest.stairs, STAIRWAY);
  const entry = quest[section as Section]?.[index] ?? {};
  if (section === "rooms")
    return marks.flatMap((row, y) =>
      row.flatMap((mark, x): Point[] => (mark === entry.mark ? [[x, y]] : [])),
    );
  return entry.between ?? block(entry.at, sizeOf(palette, section, entry));
}
