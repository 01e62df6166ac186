import type { Piece } from "../protocol";
import { Glyph } from "../ui/Icon";
import { UNIT } from "./geometry";

const RADIUS = 24;

/** A piece's drawing, around the origin. */
export function PieceArt({ piece }: { piece: Piece }) {
  if (piece.role === "foe" && piece.spent) {
    return (
      <g class="statue">
        <Figure piece={piece} />
      </g>
    );
  }
  if (piece.role === "hero" || piece.role === "foe") return <Figure piece={piece} />;
  if (piece.role === "furniture" || piece.role === "ground") return <Slab piece={piece} />;
  if (piece.role === "counter") return <Counter piece={piece} />;
  if (piece.role === "column") {
    return (
      <g class="column">
        <circle class="shade" cx="3" cy="5" r="24" />
        <circle r="23" fill={piece.colour} stroke="#17130e" stroke-width="2" />
        <circle r="23" fill="url(#gloss)" />
        <circle r="15.5" fill="url(#gloss)" stroke="#0006" stroke-width="1.5" />
      </g>
    );
  }
  const size = piece.role === "thing" ? 46 : 42;
  return (
    <g class={piece.spent ? "spent" : ""} style={{ color: piece.colour }}>
      <g class="shade">
        <Glyph icon={piece.card.icon} size={size} x={2} y={3} />
      </g>
      <Glyph icon={piece.card.icon} size={size} />
      {piece.badge && <Badge x={18} y={18} text={piece.badge} kind="number" />}
    </g>
  );
}

/** Something that fills its squares: a table, a stairway, a pit. The origin is in its first. */
function Slab({ piece }: { piece: Piece }) {
  const inset = piece.role === "ground" ? 3 : 6;
  const [width, height] = [piece.size[0] * UNIT - 2 * inset, piece.size[1] * UNIT - 2 * inset];
  const box = { x: inset - UNIT / 2, y: inset - UNIT / 2, width, height, rx: 6 };
  const size = Math.min(Math.min(width, height) * 0.8, 76);
  return (
    <g class="slab">
      {piece.role === "furniture" && <rect class="shade" {...box} x={box.x + 3} y={box.y + 5} />}
      <rect {...box} fill={piece.colour} stroke="#17130e" stroke-width="2" />
      <rect {...box} fill="url(#fine-grain)" />
      {piece.role === "furniture" && <rect {...box} fill="url(#gloss)" />}
      <Glyph icon={piece.card.icon} size={size} x={box.x + width / 2} y={box.y + height / 2} />
    </g>
  );
}

function Counter({ piece }: { piece: Piece }) {
  const box = { x: -21, y: -21, width: 42, height: 42, rx: 7 };
  return (
    <g class={`chit ${piece.spent ? "face-down" : ""}`}>
      <rect class="shade" {...box} x={-20} y={-18} width={45} height={45} />
      <rect class="card-stock" {...box} stroke={piece.colour} />
      <Glyph icon={piece.card.icon} size={piece.spent ? 24 : 33} />
      {piece.badge && <Badge x={19} y={19} text={piece.badge} kind="number" />}
    </g>
  );
}

function Figure({ piece }: { piece: Piece }) {
  const { health } = piece;
  return (
    <>
      <circle class="shade" cx="2" cy="4" r={RADIUS + 3} />
      {piece.active && <circle class="halo" r={RADIUS + 5} />}
      {piece.facing && (
        <path
          class="facing"
          d="M21-12L35 0L21 12z"
          transform={`rotate(${(Math.atan2(piece.facing[1], piece.facing[0]) * 180) / Math.PI})`}
        />
      )}
      <circle r={RADIUS + 2.5} fill="#14100c" />
      {health && (
        <circle
          class="life"
          r={RADIUS}
          pathLength={health.most}
          stroke-dasharray={`${health.value} ${health.most}`}
          transform="rotate(-90)"
        />
      )}
      <circle r={RADIUS - 3} fill={piece.colour} />
      <circle r={RADIUS - 3} fill="url(#gloss)" />
      <Glyph icon={piece.card.icon} size={31} />
      {health && <Badge x={19} y={19} text={String(health.value)} kind="health" />}
      {piece.badge && <Badge x={-20} y={-20} text={piece.badge} kind="number" />}
      {piece.statuses.slice(0, 2).map((status, index) => (
        <g
          key={status.label}
          class="badge status"
          transform={index === 0 ? "translate(20 -20)" : "translate(-20 20)"}
        >
          <circle r="10" />
          <Glyph icon={status.icon} size={15} />
        </g>
      ))}
    </>
  );
}

function Badge({ x, y, text, kind }: { x: number; y: number; text: string; kind: string }) {
  return (
    <g class={`badge ${kind}`} transform={`translate(${x} ${y})`}>
      <circle r={kind === "health" ? 10.5 : 8.5} />
      <text>{text}</text>
    </g>
  );
}
