import { memo } from "preact/compat";
import { Paints } from "../../board/Drawing";
import { centre, outline, type Point, UNIT } from "../../board/geometry";
import { PieceArt } from "../../board/Pieces";
import { Doorway } from "../../board/squares/Doorway";
import { Terrain, Walls } from "../../board/squares/Terrain";
import type { Finding, Palette } from "../../protocol";
import { asList } from "../values";
import { boardOf, piecesOf, squaresOf } from "./drawing";
import { CORRIDOR, type Quest, ROCK, type Selection } from "./sketch";

interface Props {
  quest: Quest;
  palette: Palette;
  marks: string[][];
  /** The map as the server has filled it in. */
  filled: string[];
  findings: Finding[];
  selection?: Selection;
}

const NO_SPOTS = new Map();

/** The quest's map, with all its secrets, its faults and what is selected. */
export const Plan = memo(({ quest, palette, marks, filled, findings, selection }: Props) => {
  const used = ([x, y]: Point) => {
    const mark = marks[y]?.[x];
    if (quest.map || quest.rooms?.some((room) => room.mark === mark && mark !== CORRIDOR))
      return true;
    return mark === CORRIDOR && (filled[y]?.[x] ?? ROCK) !== ROCK;
  };
  const board = boardOf(quest, marks, used);
  return (
    <>
      <Paints />
      <Terrain key={board.areas.map(({ id, squares }) => id + squares[0]).join()} board={board} />
      <Walls walls={board.walls} />
      {board.doors.map((door) => (
        <Doorway key={door.id} door={door} spots={NO_SPOTS} />
      ))}
      {selection && (
        <path class="selected" d={outline(squaresOf(quest, palette, marks, selection))} />
      )}
      {piecesOf(quest, palette).map((piece) => (
        <g
          key={piece.id}
          class={`piece ${piece.role}`}
          transform={`translate(${centre(piece.at)})`}
        >
          <PieceArt piece={piece} />
        </g>
      ))}
      {quest.traps?.map(
        ({ at, arrow }, n) =>
          at && arrow && <path key={n} class="aim" d={`M${centre(at)}L${centre(arrow)}`} />,
      )}
      {quest.rooms?.map((room, n) => {
        const y = marks.findIndex((row) => row.includes(room.mark ?? ""));
        const loose = asList(room.monsters).length;
        const facts = [room.mark === quest.start && "start", loose && `${loose} loose`].filter(
          Boolean,
        );
        return (
          y >= 0 &&
          !room.corridor && (
            <text
              key={n}
              class="room-name"
              x={(marks[y]?.indexOf(room.mark ?? "") ?? 0) * UNIT + 12}
              y={y * UNIT + 26}
            >
              {[room.mark?.toUpperCase(), ...facts].join(" · ")}
            </text>
          )
        );
      })}
      {findings.map(
        ({ at, severity }, n) =>
          at && (
            <g key={n} class={`flag ${severity}`} transform={`translate(${centre(at)})`}>
              <rect x={-28} y={-28} width={56} height={56} rx={8} />
              <text x={-18} y={20}>
                {severity === "error" ? "✕" : "!"}
              </text>
            </g>
          ),
      )}
    </>
  );
});
