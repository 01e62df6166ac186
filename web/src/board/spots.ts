import type { Choice, Piece } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { cellId, centre, type Point } from "./geometry";
import type { Surface } from "./surface";

/** Something on the board that can be pointed at, and what pointing at it offers. */
export interface Spot {
  id: string;
  title: string;
  /** In the drawing's units. */
  centre: Point;
  choices: Choice[];
  /** Every way to turn the tile that could be laid here. `choices` has the one on show. */
  rotations: Choice[];
  hinted: boolean;
  refusal?: string;
  piece?: Piece;
}

export type Spots = Map<string, Spot>;

/** Every spot by id. A cell with no choice of its own leads to a piece on it. */
export function spotsOf(
  surface: Surface,
  table: LiveTable,
  turned: Record<string, number>,
  hint?: Choice,
): Spots {
  const spots: Spots = new Map();
  const refusals = table.asked?.refusals ?? {};
  const add = (id: string, title: string, at: Point, piece?: Piece): Spot => {
    const all = table.choicesFor(id);
    const rotations = all.filter((choice) => choice.tile);
    const first = Math.max(0, hint ? rotations.indexOf(hint) : 0);
    const shown = (first + (turned[id] ?? 0)) % rotations.length;
    const choices = rotations.length ? rotations.slice(shown, shown + 1) : all;
    const hinted = hint?.target === id;
    const spot = {
      id,
      title,
      centre: at,
      choices,
      rotations,
      hinted,
      refusal: refusals[id],
      piece,
    };
    spots.set(id, spot);
    return spot;
  };
  for (const cell of surface.cells) {
    const spot = add(cellId(cell), "", centre(cell));
    if (!spot.choices.length) spot.refusal = refusals[""];
  }
  for (const { id, title, note, centre } of surface.fixtures) {
    add(id, title, centre).refusal ??= note || undefined;
  }
  for (const piece of table.stage.pieces) {
    const spot = add(
      piece.id,
      piece.card.name,
      standing(surface, piece, table.stage.pieces),
      piece,
    );
    if (piece.unseen) spot.refusal ??= piece.card.text;
    if (!spots.get(cellId(piece.at))?.choices.length) spots.set(cellId(piece.at), spot);
  }
  return spots;
}

export function standing(surface: Surface, piece: Piece, pieces: Piece[]): Point {
  const [[x, y], [dx, dy]] = [centre(piece.at), surface.offset(piece, pieces)];
  return [x + dx, y + dy];
}

/** The classes that outline a spot. */
export function marks(spots: Spots, id: string): string {
  const spot = spots.get(id);
  if (spot?.id !== id) return "";
  const weights = spot.choices.map((choice) => choice.weight);
  const weight = weights.includes("plain") || weights.includes("main") ? "legal" : weights[0];
  return `${weight ?? ""} ${spot.hinted ? "hinted" : ""}`;
}

/** Puts a spot that has choices into the order of the Tab key. */
export function focusable(spots: Spots, id: string) {
  const spot = spots.get(id);
  if (!spot?.choices.length) return {};
  return { role: "button" as const, tabindex: 0, "aria-label": describe(spot) };
}

export function describe({ id, title, piece, choices, refusal }: Spot): string {
  const health =
    piece?.health && `${piece.health.value} of ${piece.health.most} ${piece.health.label}`;
  const offers = choices.map((choice) => `${choice.label}, ${choice.detail}`);
  return [title || `At ${id}`, health, ...offers, refusal].filter(Boolean).join(". ");
}
