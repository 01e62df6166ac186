export type Point = [number, number];

/** The side of a square or a tile, in the drawing's own units. */
export const UNIT = 60;

/** The step that each key takes. */
export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const cellId = ([x, y]: Point) => `${x},${y}`;
export const centre = ([x, y]: Point): Point => [(x + 0.5) * UNIT, (y + 0.5) * UNIT];
export const cellOf = ([x, y]: Point): Point => [Math.floor(x / UNIT), Math.floor(y / UNIT)];

/** The cell that an id names, if it is a cell's. */
export function cellAt(id: string): Point | undefined {
  const [, x, y] = id.match(/^(-?\d+),(-?\d+)$/) ?? [];
  return x && y ? [Number(x), Number(y)] : undefined;
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value));

export function boundsOf(cells: Point[]): Bounds {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return {
    left: Math.min(...xs) * UNIT,
    top: Math.min(...ys) * UNIT,
    right: (Math.max(...xs) + 1) * UNIT,
    bottom: (Math.max(...ys) + 1) * UNIT,
  };
}

/** A path that covers these cells. */
export function outline(cells: Point[]): string {
  return cells.map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`).join("");
}

/** A number from 0 to 1 that is always the same for a place, so the floor never shimmers. */
export function noise([x, y]: Point, salt = 0): number {
  const mixed = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return mixed - Math.floor(mixed);
}
