import type { Board, Door, Piece } from "../protocol";
import type { Point } from "../table/playback";

/** The side of a square, in the drawing's own units. */
export const UNIT = 60;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const squareId = ([x, y]: Point) => `${x},${y}`;
export const centre = ([x, y]: Point): Point => [(x + 0.5) * UNIT, (y + 0.5) * UNIT];
export const squaresOf = (board: Board) => board.areas.flatMap((area) => area.squares);

export function doorCentre({ start, end }: Door): Point {
  return [((start[0] + end[0]) / 2) * UNIT, ((start[1] + end[1]) / 2) * UNIT];
}

export function boundsOf(squares: Point[]): Bounds {
  const [xs, ys] = [squares.map(([x]) => x), squares.map(([, y]) => y)];
  return {
    left: Math.min(...xs) * UNIT,
    top: Math.min(...ys) * UNIT,
    right: (Math.max(...xs) + 1) * UNIT,
    bottom: (Math.max(...ys) + 1) * UNIT,
  };
}

/** Besides the focus itself: the foes, or with none about, the area that it is in. */
export function worthSeeing(board: Board, pieces: Piece[], focus: Point): Point[] {
  const foes = pieces.filter((piece) => piece.role === "foe").map((piece) => piece.at);
  const here = (square: Point) => squareId(square) === squareId(focus);
  const area = board.areas.find(({ squares }) => squares.some(here));
  return [focus, ...(foes.length ? foes : (area?.squares ?? []))];
}

/** A path that covers these squares. */
export function outline(squares: Point[]): string {
  return squares.map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`).join("");
}

/** A number from 0 to 1 that is always the same for a place, so the floor never shimmers. */
export function fleck([x, y]: Point, salt = 0): number {
  const mixed = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return mixed - Math.floor(mixed);
}
