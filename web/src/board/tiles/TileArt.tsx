import type { Tile } from "../../protocol";
import { Glyph } from "../../ui/Icon";
import { cellId, centre } from "../geometry";

const FLOORS: Record<string, string> = {
  stone: "#a39884",
  moss: "#87996c",
  sand: "#b39560",
  gold: "#d9b458",
  slate: "#8b82a8",
};

/** Each side's turn from north, and its step. */
const SIDES: Record<string, [number, number, number]> = {
  n: [0, 0, -1],
  e: [90, 1, 0],
  s: [180, 0, 1],
  w: [270, -1, 0],
};

const facing = (side: string) => `rotate(${SIDES[side]?.[0] ?? 0})`;
const JOINTS = [-20, -10, 0, 10, 20].map((at) => `M${at}-30v60M-30 ${at}h60`).join("");

/** A tile's drawing, around the origin: a chamber in the rock, with a passage to each opening. */
export function TileArt({ tile }: { tile: Tile }) {
  const half = tile.openings.length === 2 ? 15 : 18;
  const floor = (
    <>
      <rect
        x={-half}
        y={-half}
        width={2 * half}
        height={2 * half}
        rx={tile.openings.length % 2 ? 12 : 2}
      />
      {[...tile.openings].map((side) => (
        <rect key={side} x="-10" y="-27" width="20" height="27" transform={facing(side)} />
      ))}
    </>
  );
  const paving = FLOORS[tile.ground] ?? FLOORS.stone;
  return (
    <>
      <rect class="rock" x="-29.5" y="-29.5" width="59" height="59" rx="3" />
      <g class="tile-mortar">{floor}</g>
      <g class="tile-wall">{floor}</g>
      <g fill={paving}>
        {floor}
        {[...tile.openings].map((side) => (
          <rect key={side} x="-10" y="-30" width="20" height="6" transform={facing(side)} />
        ))}
      </g>
      <path class="tile-joints" d={JOINTS} />
      <rect x="-29.5" y="-29.5" width="59" height="59" rx="3" fill="url(#fine-grain)" />
      {[...tile.sealed].map((side) => (
        <g key={side} class="bricks" transform={facing(side)}>
          <rect x="-10.5" y="-29.5" width="21" height="7" />
          <path d="M-10.5-26h21M-4-29.5v3.5m8-3.5v3.5M-7-26v3.5m7-3.5v3.5m7-3.5v3.5" />
        </g>
      ))}
      <g class="contents">
        {tile.icons.map((icon, index) => (
          <Glyph key={icon} icon={icon} size={17} x={(index - (tile.icons.length - 1) / 2) * 17} />
        ))}
      </g>
    </>
  );
}

/** An arrow out of each opening that leads to a vacant place. */
export function Arrows({
  tile,
  vacant,
  frontier,
}: {
  tile: Tile;
  vacant: Set<string>;
  frontier: Set<string>;
}) {
  const beyond = (side: string) => {
    const [, dx = 0, dy = 0] = SIDES[side] ?? [];
    return cellId([tile.at[0] + dx, tile.at[1] + dy]);
  };
  return (
    <g class="arrows" transform={`translate(${centre(tile.at).join()})`}>
      {[...tile.openings]
        .filter((side) => vacant.has(beyond(side)))
        .map((side) => (
          <path
            key={side}
            class={frontier.has(beyond(side)) ? "" : "barred"}
            d="M-5.5-27h11l-5.5-7z"
            transform={facing(side)}
          />
        ))}
    </g>
  );
}
