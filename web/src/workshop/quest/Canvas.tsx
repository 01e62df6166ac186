import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, type Point, UNIT } from "../../board/geometry";
import { Icon } from "../../ui/Icon";
import { edge } from "./drawing";
import { ROCK } from "./sketch";
import type { Stroke, Tool } from "./tools";

const PIXELS = { least: 6, most: 64 };
/** How near to a wall a press is on it, in squares. */
const ON_WALL = 0.22;
/** Room round the map for the rulers and the outer walls, in the drawing's units. */
const MARGIN = 40;

interface Props {
  /** Across and down, in squares. */
  size: Point;
  marks: string[][];
  tool: Tool;
  /** A square to bring into sight. */
  focus?: Point;
  describe(at: Point): string;
  onStroke(stroke: Stroke): void;
  children: ComponentChildren;
}

/** Turns presses, drags and keys on the map into strokes. */
export function Canvas({ size, marks, tool, focus, describe, onStroke, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGSVGElement>(null);
  const [pixels, setZoom] = useState(32);
  const [pressed, setPressed] = useState<Stroke>();
  const [hover, setHover] = useState<Stroke>();
  const [across, down] = [size[0] * UNIT + 2 * MARGIN, size[1] * UNIT + 2 * MARGIN];

  const whole = () => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    return Math.min(48, Math.floor(UNIT * Math.min(clientWidth / across, clientHeight / down)));
  };
  // A map opens large enough to draw on, even if it must then scroll.
  useLayoutEffect(
    () => setZoom(Math.max((frame.current?.clientWidth ?? 0) < 700 ? 28 : 20, whole())),
    [],
  );
  const reveal = ([x, y]: Point) =>
    frame.current?.scrollTo(
      x * pixels - frame.current.clientWidth / 2,
      y * pixels - frame.current.clientHeight / 2,
    );
  useLayoutEffect(() => focus && reveal(focus), [focus]);

  const within = (at: number, axis: 0 | 1) => Math.max(0, Math.min(size[axis] - 1, at));
  const strokeAt = (x: number, y: number): Stroke => {
    const from: Point = [within(Math.floor(x), 0), within(Math.floor(y), 1)];
    const mark = (at: Point) => marks[at[1]]?.[at[0]] ?? ROCK;
    const far = ([dx, dy]: Point) =>
      dx ? Math.abs(from[0] + 0.5 + dx / 2 - x) : Math.abs(from[1] + 0.5 + dy / 2 - y);
    const beyond = ([dx, dy]: Point): Point => [from[0] + dx, from[1] + dy];
    const [way] = Object.values(ARROWS)
      .filter((each) => ![ROCK, mark(from)].includes(mark(beyond(each))) && mark(from) !== ROCK)
      .sort((a, b) => far(a) - far(b));
    const wall: Stroke["wall"] =
      way && (way[0] + way[1] > 0 ? [from, beyond(way)] : [beyond(way), from]);
    return { from, to: from, wall, onWall: !!way && far(way) < ON_WALL };
  };
  const pointed = (event: PointerEvent) => {
    const box = drawing.current?.getBoundingClientRect();
    const square = (at: number) => at / pixels - MARGIN / UNIT;
    return strokeAt(square(event.clientX - (box?.x ?? 0)), square(event.clientY - (box?.y ?? 0)));
  };
  const finish = (stroke: Stroke) => {
    setPressed(undefined);
    onStroke(stroke);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    const here = hover ?? strokeAt(0.5, 0.5);
    const [x, y] = [here.from[0] + 0.5, here.from[1] + 0.5];
    if (step) {
      const next = event.shiftKey
        ? strokeAt(x + step[0] * 0.4, y + step[1] * 0.4)
        : strokeAt(x + step[0], y + step[1]);
      setHover(next);
      reveal(next.from);
    } else if (event.key === "Enter" || event.key === " ") {
      if (tool.sweeps && !pressed) setPressed(here);
      else finish({ ...(pressed ?? here), to: here.from });
    } else if (event.key === "Escape") setPressed(undefined);
    else return;
    event.preventDefault();
  };

  const [a, b] = [tool.sweeps && pressed ? pressed.from : hover?.from, hover?.from];
  const wall =
    hover?.wall && (tool.id === "doors" || hover.onWall) && !tool.sweeps && edge(...hover.wall);
  const step = (factor: number) =>
    setZoom(Math.max(PIXELS.least, Math.min(PIXELS.most, Math.round(pixels * factor))));
  return (
    <div class="canvas">
      <div ref={frame} class="canvas-frame">
        <svg
          ref={drawing}
          role="application"
          aria-label="The map. The arrows pick a square, Shift and an arrow one of its walls, and Enter uses the tool."
          tabindex={0}
          class={tool.sweeps ? "sweeps" : ""}
          width={(across * pixels) / UNIT}
          height={(down * pixels) / UNIT}
          viewBox={`${-MARGIN} ${-MARGIN} ${across} ${down}`}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            if (event.button) return;
            drawing.current?.setPointerCapture(event.pointerId);
            setPressed(pointed(event));
            setHover(pointed(event));
          }}
          onPointerMove={(event) => {
            const next = pointed(event);
            if (JSON.stringify(next) !== JSON.stringify(hover)) setHover(next);
          }}
          onPointerUp={(event) => pressed && finish({ ...pressed, to: pointed(event).from })}
          onPointerCancel={() => setPressed(undefined)}
          onPointerLeave={() => setHover(undefined)}
        >
          <Grid size={size} />
          {children}
          {a && b && (
            <rect
              class="cursor"
              x={Math.min(a[0], b[0]) * UNIT}
              y={Math.min(a[1], b[1]) * UNIT}
              width={(Math.abs(a[0] - b[0]) + 1) * UNIT}
              height={(Math.abs(a[1] - b[1]) + 1) * UNIT}
            />
          )}
          {wall && tool.id === "doors" && (
            <path class="door-here" d={`M${wall.map((at) => at.map((n) => n * UNIT)).join("L")}`} />
          )}
        </svg>
      </div>
      <div class="canvas-foot">
        <p>
          <span role="status">{hover && <strong>{describe(hover.from)} </strong>}</span>
          <span class="muted">{tool.hint}</span>
        </p>
        <button type="button" aria-label="Zoom in" onClick={() => step(1.25)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => step(0.8)}>
          −
        </button>
        <button
          type="button"
          aria-label="Fit the map"
          onClick={() => setZoom(Math.max(PIXELS.least, whole()))}
        >
          <Icon icon="expand" />
        </button>
      </div>
    </div>
  );
}

function Grid({ size: [across, down] }: { size: Point }) {
  const upTo = (length: number) => Array.from({ length }, (_, n) => n);
  const lines = [
    ...upTo(across + 1).map((x) => `M${x * UNIT} 0v${down * UNIT}`),
    ...upTo(down + 1).map((y) => `M0 ${y * UNIT}h${across * UNIT}`),
  ];
  return (
    <g class="graph">
      <path d={lines.join("")} />
      {upTo(across).map((x) => (
        <text key={x} x={(x + 0.5) * UNIT} y={-MARGIN / 2}>
          {x}
        </text>
      ))}
      {upTo(down).map((y) => (
        <text key={y} x={-MARGIN / 2 - 2} y={(y + 0.5) * UNIT}>
          {y}
        </text>
      ))}
    </g>
  );
}
