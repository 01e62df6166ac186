import type { Board, Choice, Piece } from "../protocol";
import type { Point } from "../table/playback";
import type { LiveTable } from "../table/useTable";
import { centre, doorCentre, squareId, squaresOf } from "./geometry";

/** Something on the board that can be pointed at, and what pointing at it offers. */
export interface Spot {
  id: string;
  title: string;
  /** In the drawing's units. */
  centre: Point;
  choices: Choice[];
  refusal?: string;
  piece?: Piece;
}

/** Every spot by id. A square's id leads to the piece on it, unless only the square has choices. */
export function spotsOf(board: Board, table: LiveTable): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const refusals = table.asked?.refusals ?? {};
  const add = (id: string, title: string, at: Point, piece?: Piece): Spot => {
    const spot = {
      id,
      title,
      centre: at,
      choices: table.choicesFor(id),
      refusal: refusals[id],
      piece,
    };
    spots.set(id, spot);
    return spot;
  };
  for (const square of squaresOf(board)) {
    const spot = add(squareId(square), "", centre(square));
    if (!spot.choices.length) spot.refusal = refusals[""];
  }
  for (const door of board.doors) if (!door.open) add(door.id, "Door", doorCentre(door));
  for (const piece of table.stage.pieces) {
    const spot = add(piece.id, piece.card.name, centre(piece.at), piece);
    const under = spots.get(squareId(piece.at));
    if (spot.choices.length || !under?.choices.length) spots.set(squareId(piece.at), spot);
  }
  return spots;
}

export function describe({ id, title, piece, choices, refusal }: Spot): string {
  const health =
    piece?.health && `${piece.health.value} of ${piece.health.most} ${piece.health.label}`;
  const offers = choices.map((choice) => `${choice.label}, ${choice.detail}`);
  return [title || `Square ${id}`, health, ...offers, refusal].filter(Boolean).join(". ");
}
