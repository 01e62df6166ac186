import type { Piece, TileBoard } from "../../protocol";
import { Glyph } from "../../ui/Icon";
import { cellId, centre, outline, type Point, UNIT } from "../geometry";
import { focusable, outlineClasses, type Spots } from "../spots";
import type { Surface } from "../surface";
import { Arrows, TileArt } from "./TileArt";

const HALF = UNIT / 2;

/** Square cards, each with room for a few small pieces. */
export function tileSurface(board: TileBoard): Surface {
  const laid = board.tiles.map((tile) => tile.at);
  const vacant = new Set(board.vacant.map(cellId));
  const frontier = new Set(board.frontier.map(cellId));
  return {
    cells: [...laid, ...board.vacant],
    fixtures: [],
    sizes: { narrow: 84, wide: 84, most: 170 },
    pieceScale: 0.48,
    offset,
    worthSeeing: () => laid.slice(-1),
    ground: (spots, light) => (
      <>
        <clipPath id="floor">
          <path d={outline(laid)} />
        </clipPath>
        {board.tiles.map((tile) => (
          <g key={cellId(tile.at)} class="area" transform={`translate(${centre(tile.at).join()})`}>
            <TileArt tile={tile} />
          </g>
        ))}
        {light}
        {board.tiles.map((tile) => (
          <Cell key={cellId(tile.at)} at={tile.at} spots={spots} />
        ))}
        {board.vacant.map((at) => (
          <Cell key={cellId(at)} at={at} spots={spots} vacant />
        ))}
        {board.tiles.map((tile) => (
          <Arrows key={cellId(tile.at)} tile={tile} vacant={vacant} frontier={frontier} />
        ))}
      </>
    ),
  };
}

function Cell({ at, spots, vacant }: { at: Point; spots: Spots; vacant?: boolean }) {
  const id = cellId(at);
  const spot = spots.get(id);
  const ghost = spot?.choices[0]?.tile;
  return (
    <g
      class={`tile ${vacant ? "vacant" : ""} ${outlineClasses(spots, id)}`}
      data-target={id}
      transform={`translate(${centre(at).join()})`}
    >
      {ghost && (
        <g class="ghost" data-openings={ghost.openings}>
          <TileArt tile={ghost} />
        </g>
      )}
      <rect
        class="outline"
        x={0.5 - HALF}
        y={0.5 - HALF}
        width={UNIT - 1}
        height={UNIT - 1}
        rx="3"
        {...(ghost ? focusable(spots, id) : {})}
      />
      {ghost && spot.rotations.length > 1 && (
        <g class="turner" data-turn={id} transform={`translate(${HALF - 9} ${9 - HALF})`}>
          <circle r="7.5" />
          <Glyph icon="clockwise-rotation" size={11} />
        </g>
      )}
    </g>
  );
}

/** One piece has the middle of its tile. Several share it, the figures in front. */
function offset(piece: Piece, pieces: Piece[]): Point {
  const here = pieces.filter((other) => cellId(other.at) === cellId(piece.at));
  const figures = here.filter((other) => other.health);
  const others = here.filter((other) => !other.health);
  if (piece.health) {
    const x = (figures.indexOf(piece) - (figures.length - 1) / 2) * 24;
    return others.length && figures.length === 1 ? [-4, -4] : [x, 0];
  }
  const front = !figures.length && others.at(-1) === piece;
  if (front) return [0, 0];
  return piece.role === "thing" || others.at(-1) === piece ? [16, 16] : [-16, 16];
}
