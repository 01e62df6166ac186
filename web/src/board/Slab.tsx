/** What fills its squares, seen from above: furniture, stairs, a pit. */

import type { JSX } from "preact";
import type { Piece } from "../protocol";
import { Glyph } from "../ui/Icon";
import { noise, UNIT } from "./geometry";

/** It draws from (0, 0) to (long, short), and is turned for a piece that stands upright. */
type Top = (long: number, short: number) => JSX.Element;

const BOOKS = ["#8c2f28", "#2f5d8c", "#b08a2e", "#3d6b3a", "#5b3f86", "#c9bb9a"];

/** So many places, evenly spread between two ends. */
const spread = (count: number, from: number, to: number) =>
  Array.from({ length: count }, (_place, n) => from + ((to - from) * (n + 0.5)) / count);

const planks: Top = (long, short) => (
  <path class="seam" d={[1, 2, 3].map((n) => `M2 ${(short * n) / 4}H${long - 2}`).join("")} />
);

const table: Top = (long, short) => (
  <>
    {planks(long, short)}
    {spread(Math.max(1, Math.round(long / 70)), 6, long - 6).map((x) =>
      [0.27, 0.73].map((share) => (
        <g key={x + share} transform={`translate(${x} ${short * share})`}>
          <circle class="pewter" r="11" />
          <circle class="seam" r="6.5" />
          <circle cx="19" cy="-5" r="4.5" fill="#d9b45a" />
        </g>
      )),
    )}
  </>
);

const bookcase: Top = (long, short) => (
  <>
    <rect class="hollow" x="5" y="5" width={long - 10} height={short - 10} />
    {spread(Math.floor(long / 10), 6, long - 6).map((x, n) => {
      const height = (short - 14) * (0.65 + 0.35 * noise([n, 1]));
      const fill = BOOKS[Math.floor(noise([n, 2]) * BOOKS.length)];
      return (
        <rect key={x} x={x - 4} y={short - 6 - height} width="8" height={height} fill={fill} />
      );
    })}
  </>
);

const cupboard: Top = (long, short) => {
  const doors = Math.max(1, Math.round(long / 42));
  const half = (long - 8) / doors / 2 - 2;
  return (
    <>
      {spread(doors, 4, long - 4).map((x, n) => (
        <g key={x}>
          <rect class="seam" x={x - half} y="6" width={2 * half} height={short - 12} rx="2" />
          <circle cx={x + (n % 2 ? 6 - half : half - 6)} cy={short / 2} r="3" fill="#d9b45a" />
        </g>
      ))}
    </>
  );
};

const fireplace: Top = (long, short) => (
  <>
    <rect class="hollow" x={long * 0.2} y="5" width={long * 0.6} height={short - 10} rx="12" />
    {spread(3, long * 0.27, long * 0.73).map((x) => (
      <g key={x} style={{ color: "#ff9d3c" }}>
        <Glyph icon="flame" size={short * 0.7} x={x} y={short / 2} />
      </g>
    ))}
  </>
);

const weaponsRack: Top = (long, short) => (
  <>
    <path class="beam" d={`M5 ${short * 0.3}H${long - 5}M5 ${short * 0.7}H${long - 5}`} />
    {spread(Math.max(1, Math.round(long / 42)), 4, long - 4).map((x, n) => (
      <g key={x} style={{ color: "#e6eaee" }}>
        {n % 2 ? (
          <Glyph icon="battle-axe" size={38} x={x} y={short / 2} />
        ) : (
          <Glyph icon="broadsword" size={38} x={x} y={short / 2} />
        )}
      </g>
    ))}
  </>
);

const rack: Top = (long, short) => (
  <>
    {planks(long, short)}
    <path class="beam" d={`M14 6V${short - 6}M${long - 14} 6V${short - 6}`} />
  </>
);

const lid: Top = (long, short) => (
  <rect class="seam" x="8" y="8" width={long - 16} height={short - 16} rx="10" />
);

const cloth: Top = (long, short) => (
  <rect x={long * 0.25} y="1" width={long * 0.5} height={short - 2} fill="#7a1f1f" />
);

const steps: Top = (long, short) => {
  const count = Math.max(4, Math.round(long / 16));
  const depth = (long - 8) / count;
  return (
    <>
      {spread(count, 4, long - 4).map((x, n) => (
        <rect
          key={x}
          class="step"
          x={x - depth / 2}
          y="4"
          width={depth}
          height={short - 8}
          fill={`hsl(38 14% ${62 - (50 * n) / count}%)`}
        />
      ))}
    </>
  );
};

const daylight: Top = (long, short) => (
  <rect x="3" y="3" width={long - 6} height={short - 6} rx="5" fill="#ffe9b0" opacity=".3" />
);

const whirl: Top = (long, short) => (
  <g transform={`translate(${long / 2} ${short / 2}) scale(${short / 54})`}>
    <circle r="25" fill="#c9a75c" />
    <path
      class="ripple"
      d="M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a10.5 10.5 0 0 1 21 0a14 14 0 0 1-28 0a17.5 17.5 0 0 1 35 0"
    />
  </g>
);

const depths: Top = (long, short) => (
  <rect class="hollow" x="4" y="4" width={long - 8} height={short - 8} rx="9" />
);

/** By icon, so that a box's own piece gets the drawing of the one that it looks like. */
const TOPS: Record<string, { top: Top; withIcon?: true }> = {
  table: { top: table },
  bookshelf: { top: bookcase },
  lockers: { top: cupboard },
  fireplace: { top: fireplace },
  "crossed-axes": { top: weaponsRack },
  "3d-stairs": { top: steps, withIcon: true },
  quicksand: { top: whirl },
  "bubbling-flask": { top: planks, withIcon: true },
  manacles: { top: rack, withIcon: true },
  coffin: { top: lid, withIcon: true },
  "star-altar": { top: cloth, withIcon: true },
  "dungeon-gate": { top: daylight, withIcon: true },
  "wooden-door": { top: daylight, withIcon: true },
  "spiky-pit": { top: depths, withIcon: true },
  hole: { top: depths, withIcon: true },
};

/** The origin is in the middle of its first square. */
export function Slab({ piece }: { piece: Piece }) {
  const isSolid = piece.role === "furniture";
  const inset = isSolid ? 6 : 3;
  const [width, height] = [piece.size[0] * UNIT - 2 * inset, piece.size[1] * UNIT - 2 * inset];
  const box = { width, height, rx: 6 };
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const { icon } = piece.card;
  // The size of a piece that is being typed in the editor can be anything.
  const look = Object.hasOwn(TOPS, icon) && short > 0 && long < 20 * UNIT ? TOPS[icon] : undefined;
  return (
    <g class="slab" transform={`translate(${inset - UNIT / 2} ${inset - UNIT / 2})`}>
      {isSolid && <rect class="shade" {...box} x="3" y="5" />}
      <rect class="body" {...box} fill={piece.colour} stroke="#17130e" stroke-width="2" />
      <rect class="body" {...box} fill="url(#fine-grain)" />
      {isSolid && <rect {...box} fill="url(#gloss)" />}
      {look && (
        <g
          class="top-view"
          transform={height > width ? `translate(${width}) rotate(90)` : undefined}
        >
          {look.top(long, short)}
        </g>
      )}
      {(!look || look.withIcon) && (
        <Glyph icon={icon} size={Math.min(short * 0.8, 76)} x={width / 2} y={height / 2} />
      )}
    </g>
  );
}
