import type { ComponentChildren } from "preact";
import type { Piece } from "../protocol";
import type { Stage } from "../table/playback";
import { cellId, UNIT } from "./geometry";
import grain from "./grain.svg";
import { PieceArt } from "./Pieces";
import { focusable, outlineClasses, type Spots } from "./spots";
import { piecePosition, type Surface } from "./surface";

interface Props {
  surface: Surface;
  stage: Stage;
  spots: Spots;
  /** Drawn on the floor, under the pieces. */
  children: ComponentChildren;
}

/** The board from the floor up. Whatever can be pointed at carries its id in `data-target`. */
export function Drawing({ surface, stage, spots, children }: Props) {
  const place = (piece: Piece) => ({
    transform: `translate(${piecePosition(surface, piece, stage.pieces).join("px, ")}px) scale(${surface.pieceScale})`,
    transitionDuration: `${stage.playing ? stage.stepMs : 0}ms`,
  });
  // A mark lets a click through to its cell.
  const target = ({ id, role, at }: Piece) =>
    (role === "mark" || role === "ground") && !spots.get(id)?.choices.length
      ? spots.get(cellId(at))?.id
      : id;
  const light = (
    <g class="lights" clip-path="url(#floor)">
      {stage.pieces
        .filter((piece) => piece.role === "hero")
        .map((piece) => (
          <circle key={piece.id} r={UNIT * (piece.active ? 4.2 : 2.6)} style={place(piece)} />
        ))}
    </g>
  );

  return (
    <>
      <Paints />
      {surface.ground(spots, light, stage.pieces)}
      {children}
      {stage.pieces.map((piece) => (
        <g
          key={piece.id}
          class={`piece ${piece.role} ${piece.unseen ? "awaited" : ""} ${outlineClasses(spots, piece.id)}`}
          data-target={target(piece)}
          style={place(piece)}
        >
          <circle class="outline" r={UNIT / 2 + 1} {...focusable(spots, piece.id)} />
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

/** The patterns and gradients that the board's drawings refer to. */
export function Paints() {
  return (
    <defs>
      <pattern id="grain" width="360" height="360" patternUnits="userSpaceOnUse">
        <image href={grain} width="360" height="360" />
      </pattern>
      <pattern id="fine-grain" href="#grain" patternTransform="scale(.4)" />
      <radialGradient id="torchlight">
        <stop offset="0" stop-color="#ffbe5c" stop-opacity=".3" />
        <stop offset=".55" stop-color="#ff9d3c" stop-opacity=".1" />
        <stop offset="1" stop-color="#ff9d3c" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="gloss" cx=".35" cy=".28" r=".85">
        <stop offset="0" stop-color="#fff" stop-opacity=".28" />
        <stop offset=".5" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#000" stop-opacity=".45" />
      </radialGradient>
    </defs>
  );
}

function lunge(piece: Piece, { strike }: Stage) {
  if (strike?.piece !== piece.id || strike.ranged) return {};
  const toward = (axis: 0 | 1) =>
    `${Math.sign(strike.at[axis] - strike.from[axis]) * UNIT * 0.4}px`;
  return { class: "lunge", style: { "--x": toward(0), "--y": toward(1) } };
}
