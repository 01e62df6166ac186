import type { Face } from "../protocol";
import { Glyph } from "./Icon";

/** For each count of marks on a face: their size, then their centres. */
const LAYOUTS: [number, number[][]][] = [
  [0, []],
  [26, [[20, 20]]],
  [
    21,
    [
      [13, 15],
      [27, 25],
    ],
  ],
  [
    17,
    [
      [11, 12],
      [29, 12],
      [20, 28],
    ],
  ],
];

export function Dice({ dice }: { dice: Face[] }) {
  if (!dice.length) return null;
  return (
    <span class="dice">
      {dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

function Die({ face }: { face: Face }) {
  const [size, centres] = LAYOUTS[face.count] ?? [0, []];
  const text = face.text || (face.count < LAYOUTS.length ? "" : String(face.count));
  return (
    <svg
      class="die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={face.label}
      style={{ backgroundColor: face.colour, color: isLight(face.colour) ? "#1d160b" : "#fff" }}
    >
      <title>{face.label}</title>
      {centres.map(([x, y]) => (
        <Glyph key={`${x},${y}`} icon={face.icon} size={size} x={x} y={y} />
      ))}
      {text && (
        <text x="20" y="20" font-size={text.length > 2 ? 16 : 26}>
          {text}
        </text>
      )}
    </svg>
  );
}

function isLight(colour: string): boolean {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0.3 * (rgb >> 16) + 0.59 * ((rgb >> 8) & 255) + 0.11 * (rgb & 255) > 135;
}
