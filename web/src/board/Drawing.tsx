import type { ComponentChildren } from "preact";
import type { Board, Door, Piece } from "../protocol";
import type { Point, Stage } from "../table/playback";
import { centre, doorCentre, squareId, squaresOf, UNIT } from "./geometry";
import { DoorArt, PieceArt } from "./Pieces";
import { describe, type Spot } from "./spots";
import { Terrain, Walls } from "./Terrain";

interface Props {
  board: Board;
  stage: Stage;
  spots: Map<string, Spot>;
  /** The target that a hint points at. */
  hinted?: string;
  /** Drawn on the floor, under the pieces. */
  children: ComponentChildren;
}

function weightOf(spot?: Spot): string {
  const weights = spot?.choices.map((choice) => choice.weight) ?? [];
  return weights.includes("plain") || weights.includes("main") ? "legal" : (weights[0] ?? "");
}

/** The board from the floor up. Whatever can be pointed at carries its id in `data-target`. */
export function Drawing({ board, stage, spots, hinted, children }: Props) {
  const marks = (id: string) => `${weightOf(spots.get(id))} ${id === hinted ? "hinted" : ""}`;
  const focusable = (id: string) => {
    const spot = spots.get(id);
    return spot?.choices.length
      ? { role: "button" as const, tabindex: 0, "aria-label": describe(spot) }
      : {};
  };
  const place = (piece: Piece) => ({
    transform: `translate(${centre(piece.at).join("px, ")}px)`,
    transitionDuration: `${stage.playing ? stage.stride : 0}ms`,
  });

  return (
    <>
      <Terrain board={board} />
      <g class="lights" clip-path="url(#floor)">
        {stage.pieces
          .filter((piece) => piece.role === "hero")
          .map((piece) => (
            <circle key={piece.id} r={UNIT * (piece.active ? 4.2 : 2.6)} style={place(piece)} />
          ))}
      </g>
      {squaresOf(board).map((square) => {
        const id = squareId(square);
        const [x, y] = [square[0] * UNIT, square[1] * UNIT];
        return (
          <g key={id} class={`square ${spots.get(id)?.piece ? "" : marks(id)}`} data-target={id}>
            <rect class="hit" x={x} y={y} width={UNIT} height={UNIT} />
            <rect class="outline" x={x + 6} y={y + 6} width={UNIT - 12} height={UNIT - 12} rx="7" />
          </g>
        );
      })}
      <Walls walls={board.walls} />
      {board.doors.map((door) => (
        <g
          key={door.id}
          class={`door ${door.open ? "open" : ""} ${marks(door.id)}`}
          data-target={door.id}
          transform={`translate(${doorCentre(door).join()}) rotate(${isUpright(door) ? -90 : 0})`}
          {...focusable(door.id)}
        >
          <DoorArt door={door} dark={darkSide(door, spots)} />
        </g>
      ))}
      {children}
      {stage.pieces.map((piece) => (
        <g
          key={piece.id}
          class={`piece ${piece.role} ${marks(piece.id)}`}
          data-target={piece.role === "mark" ? spots.get(squareId(piece.at))?.id : piece.id}
          style={place(piece)}
        >
          <circle class="outline" r={UNIT / 2 + 1} {...focusable(piece.id)} />
          <g class="arrival">
            <g {...lunge(piece, stage)}>
              <PieceArt piece={piece} />
            </g>
          </g>
        </g>
      ))}
    </>
  );
}

const isUpright = (door: Door) => door.start[0] === door.end[0];

/** -1 if the square before the door is unexplored, 1 if the one after it is, else 0. */
function darkSide(door: Door, spots: Map<string, Spot>): number {
  const [x, y] = door.start;
  const before: Point = isUpright(door) ? [x - 1, y] : [x, y - 1];
  return spots.has(squareId(before)) ? Number(!spots.has(squareId(door.start))) : -1;
}

function lunge(piece: Piece, { blow }: Stage) {
  if (blow?.piece !== piece.id || blow.ranged) return {};
  const toward = (axis: 0 | 1) => `${Math.sign(blow.at[axis] - blow.from[axis]) * UNIT * 0.4}px`;
  return { class: "lunge", style: { "--x": toward(0), "--y": toward(1) } };
}
