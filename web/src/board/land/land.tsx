import type { LandBoard, Piece, Space } from "../../protocol";
import { Glyph } from "../../ui/Icon";
import { cellId, centre, distance, type Point } from "../geometry";
import { focusable, outlineClasses, type Spots } from "../spots";
import type { Surface } from "../surface";
import { Landscape } from "./Landscape";

/** A parchment map of regions, with roads between its spaces. */
export function landSurface(board: LandBoard): Surface {
  const cells = board.spaces.map((space) => space.at);
  return {
    cells,
    fixtures: board.spaces.map(({ at, label, name, note }) => ({
      id: cellId(at),
      title: [label, name].join(" "),
      note,
      centre: centre(at),
    })),
    sizes: { narrow: 44, wide: 30, most: 70 },
    pieceScale: 1.15,
    offset,
    next: (from, way) => nearestAhead(cells, from, way),
    worthSeeing: (_pieces, focus) => cells.filter((cell) => distance(cell, focus) < 5),
    ground: (spots) => (
      <>
        <Landscape board={board} />
        {board.spaces.map((space) => (
          <Stop key={space.label} space={space} spots={spots} />
        ))}
      </>
    ),
  };
}

function Stop({ space, spots }: { space: Space; spots: Spots }) {
  const id = cellId(space.at);
  // A label is a code, the same in every language: a region's letter, and often a number.
  const numbered = /\d/.test(space.label);
  const plainRadius = numbered ? 17 : 10;
  return (
    <g
      class={`stop ${space.colour} ${outlineClasses(spots, id)}`}
      data-target={id}
      transform={`translate(${centre(space.at).join()})`}
    >
      <circle class="outline" r="28" {...focusable(spots, id)} />
      <circle class="stone" r={space.icon ? 21 : plainRadius} />
      {space.icon && <Glyph icon={space.icon} size={28} />}
      {numbered && (
        <text y={space.icon ? 42 : 7}>{space.icon ? space.label : space.label.slice(1)}</text>
      )}
    </g>
  );
}

/** Straying sideways counts double, so that a key follows the way that it points. */
function nearestAhead(cells: Point[], [x, y]: Point, [dx, dy]: Point): Point | undefined {
  const ahead = (cell: Point) => (cell[0] - x) * dx + (cell[1] - y) * dy;
  const cost = (cell: Point) => ahead(cell) + 2 * Math.abs((cell[0] - x) * dy - (cell[1] - y) * dx);
  return cells.filter((cell) => ahead(cell) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** Marks stand behind a space, and whatever shares it is fanned out. */
function offset(piece: Piece, pieces: Piece[]): Point {
  const isMark = piece.role === "mark";
  const here = pieces.filter(
    (other) => cellId(other.at) === cellId(piece.at) && (other.role === "mark") === isMark,
  );
  const place = here.indexOf(piece);
  if (isMark) return [place % 2 ? -24 : 24, -32 - 8 * Math.floor(place / 2)];
  const fan = place - (here.length - 1) / 2;
  // Far enough apart that no outline covers the middle of the next piece.
  return [fan * 38, fan * 14];
}
