import { Component } from "preact";
import type { LandBoard, Region, Road } from "../../protocol";
import { Glyph } from "../../ui/Icon";
import { centre, clamp, distance, noise, type Point, UNIT } from "../geometry";

const TITLE = { letters: 14, width: 175, height: 62 };

/** The land itself, which never changes during a game and is costly to draw. */
export class Landscape extends Component<{ board: LandBoard }> {
  override shouldComponentUpdate({ board }: { board: LandBoard }) {
    return JSON.stringify(board.regions) !== JSON.stringify(this.props.board.regions);
  }

  render({ board }: { board: LandBoard }) {
    const { regions, roads } = board;
    const sheet = (margin: number) => regions.map((region) => tornOutline(region, margin)).join("");
    return (
      <g class="country">
        <path class="scorched" d={sheet(30)} />
        <path class="parchment" d={sheet(25)} />
        {regions.map((region) => (
          <g key={region.name} class={`wash ${region.ground}`}>
            {[10, -8, -30].map((margin) => (
              <path key={margin} d={tornOutline(region, margin, 26)} />
            ))}
          </g>
        ))}
        <path class="weathered" d={sheet(25)} />
        {regions.map((region) => (
          <Scenery key={region.name} region={region} board={board} />
        ))}
        <path class="verge" d={roadPath(roads, "road")} />
        {["road", "water", "faint"].map((kind) => (
          <path key={kind} class={`route-${kind}`} d={roadPath(roads, kind)} />
        ))}
        {regions.map((region) => (
          <Title key={region.name} region={region} />
        ))}
      </g>
    );
  }
}

/** In the top left corner, which no road crosses. */
function Title({ region: { name, at } }: { region: Region }) {
  return wrapped(name, TITLE.letters).map((line, row) => (
    <text key={row} class="region" x={at[0] * UNIT + 8} y={at[1] * UNIT + 26 + 23 * row}>
      {line}
    </text>
  ));
}

/** As lines, since an SVG text does not wrap. */
function wrapped(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last && last.length + word.length < letters) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

function Scenery({ region, board }: { region: Region; board: LandBoard }) {
  const { lake, pictures } = region;
  const isle = lake && board.spaces.find(({ at }) => inLake(region, centre(at), 0.6));
  return (
    <g class={`scenery ${region.ground}`}>
      {lake && [1, 0.8].map((size) => <path key={size} class="lake" d={blob(lake, size)} />)}
      {isle && <path class="isle" d={blob([isle.at[0] + 0.5, isle.at[1] + 0.5, 0.85, 0.7], 1)} />}
      {sceneryPoints(region, board).map(([x, y]) => (
        <Glyph
          key={`${x},${y}`}
          icon={region.scenery[Math.floor(noise([x, y]) ** 2 * region.scenery.length)] ?? ""}
          size={30 + 18 * noise([x, y], 1)}
          x={x}
          y={y}
        />
      ))}
      <g class="landmarks">
        {pictures.map(({ icon, at: [x, y], size }) => (
          <Glyph key={icon} icon={icon} size={size * UNIT} x={x * UNIT} y={y * UNIT} />
        ))}
      </g>
    </g>
  );
}

/** Places for trees and stones: a grid with random shifts, where nothing else is drawn. */
function sceneryPoints(region: Region, { roads, spaces }: LandBoard): Point[] {
  const across = Math.round(region.side * 1.6);
  const lattice = Array.from({ length: across * across }, (_item, n): Point => {
    const cell: Point = [n % across, Math.floor(n / across)];
    const along = (axis: 0 | 1) =>
      (region.at[axis] + ((cell[axis] + 0.2 + 0.6 * noise(cell, axis)) * region.side) / across) *
      UNIT;
    return [Math.round(along(0)), Math.round(along(1))];
  });
  const [left, top] = [region.at[0] * UNIT, region.at[1] * UNIT];
  return lattice.filter(
    (point) =>
      noise(point, 2) < (region.ground === "forest" ? 1 : 0.6) &&
      (point[0] > left + TITLE.width || point[1] > top + TITLE.height) &&
      !inLake(region, point, 1.15) &&
      spaces.every(({ at }) => distance(point, centre(at)) > 38) &&
      roads.every(({ start, end }) => distanceToLine(point, centre(start), centre(end)) > 25) &&
      region.pictures.every(
        ({ at, size }) =>
          Math.max(Math.abs(point[0] - at[0] * UNIT), Math.abs(point[1] - at[1] * UNIT)) >
          size * UNIT * 0.5 + 12,
      ),
  );
}

function inLake({ lake }: Region, [x, y]: Point, share: number): boolean {
  return (
    !!lake && Math.hypot((x / UNIT - lake[0]) / lake[2], (y / UNIT - lake[1]) / lake[3]) < share
  );
}

function distanceToLine([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

/** Each road winds a little, always in the same way. */
function roadPath(roads: Road[], kind: string): string {
  const wind = ({ start, end }: Road) => {
    const [[ax, ay], [bx, by]] = [centre(start), centre(end)];
    const bend = (share: number, salt: number) => {
      const aside = (noise([ax + bx, ay + by], salt) - 0.5) * 0.5;
      return [
        ax + (bx - ax) * share - (by - ay) * aside,
        ay + (by - ay) * share + (bx - ax) * aside,
      ];
    };
    return `M${ax} ${ay}C${bend(0.33, 0)} ${bend(0.67, 1)} ${bx} ${by}`;
  };
  return roads
    .filter((road) => road.kind === kind)
    .map(wind)
    .join("");
}

/** A region's square, grown by a margin and torn along its edges. */
function tornOutline({ at: [x, y], side }: Region, margin: number, tear = 12): string {
  const [half, points] = [(side * UNIT) / 2 + margin, 56];
  return smoothLoop(points, (angle, n) => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    // A superellipse: a square with rounded corners.
    const reach = half / (Math.abs(dx) ** 14 + Math.abs(dy) ** 14) ** (1 / 14);
    const torn = reach + (noise([x + n, y], tear + Math.min(margin, 25)) - 0.5) * tear;
    return [(x + side / 2) * UNIT + dx * torn, (y + side / 2) * UNIT + dy * torn];
  });
}

function blob([x, y, width, height]: [number, number, number, number], size: number): string {
  return smoothLoop(14, (angle, n) => {
    const reach = size * UNIT * (0.88 + 0.24 * noise([n, width]));
    return [
      x * UNIT + Math.cos(angle) * width * reach,
      y * UNIT + Math.sin(angle) * height * reach,
    ];
  });
}

/** A smooth loop near so many points round a circle. */
function smoothLoop(count: number, pointAt: (angle: number, n: number) => Point): string {
  const point = (n: number) => pointAt((2 * Math.PI * n) / count, n % count);
  const between = (n: number) =>
    [0, 1].map((i) => ((point(n)[i] ?? 0) + (point(n + 1)[i] ?? 0)) / 2);
  const curves = Array.from({ length: count }, (_item, n) => `Q${point(n + 1)} ${between(n + 1)}`);
  return `M${between(0)}${curves.join("")}z`;
}
