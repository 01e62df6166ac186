import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, boundsOf, type Point, UNIT } from "../../board/geometry";
import { Icon } from "../../ui/Icon";
import { _ } from "../../words";
import { same } from "../values";
import { edge } from "./pieces";
import { type Marks, markAt, ROCK } from "./quest";
import type { Stroke, Tool } from "./tools";

/** The side of a square on the screen. */
const PIXELS = { least: 6, most: 64, mostToFit: 48, firstOnPhone: 28, first: 20 };
const PHONE_WIDTH = 700;
/** How near to a wall a press is on it, in squares. */
const ON_WALL = 0.22;
/** A step from the middle of a square that ends on its wall. */
const TO_A_WALL = 0.4;
/** Room round the map for the rulers and the outer walls, in the drawing's units. */
const MARGIN = 40;

interface Props {
  /** Across and down, in squares. */
  size: Point;
  marks: Marks;
  tool: Tool;
  /** A square to bring into sight. */
  focus?: Point;
  /** What a form wants to be clicked, in place of using the tool. */
  request?: string;
  onCancel(): void;
  describe(at: Point): string;
  onStroke(stroke: Stroke): void;
  children: ComponentChildren;
}

/** Turns presses, drags and keys on the map into strokes. */
export function Canvas(props: Props) {
  const { size, marks, tool, focus, request, describe, onStroke, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGSVGElement>(null);
  const [pixels, setPixels] = useState(32);
  const [pressed, setPressed] = useState<Stroke>();
  const [hover, setHover] = useState<Stroke>();
  const [across, down] = [size[0] * UNIT + 2 * MARGIN, size[1] * UNIT + 2 * MARGIN];

  const fitting = () => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    return Math.min(
      PIXELS.mostToFit,
      Math.floor(UNIT * Math.min(clientWidth / across, clientHeight / down)),
    );
  };
  // A map opens large enough to draw on, even if it must then scroll.
  useLayoutEffect(() => {
    const narrow = (frame.current?.clientWidth ?? 0) < PHONE_WIDTH;
    setPixels(Math.max(narrow ? PIXELS.firstOnPhone : PIXELS.first, fitting()));
  }, []);
  const reveal = ([x, y]: Point) =>
    frame.current?.scrollTo(
      x * pixels - frame.current.clientWidth / 2,
      y * pixels - frame.current.clientHeight / 2,
    );
  useLayoutEffect(() => {
    if (focus) reveal(focus);
  }, [focus]);
  // On a narrow screen the map and the form are not in sight together.
  useLayoutEffect(() => {
    if (!request) return;
    const asker = document.activeElement;
    frame.current?.scrollIntoView({ block: "nearest" });
    drawing.current?.focus({ preventScroll: true });
    return () => {
      if (asker instanceof HTMLElement) asker.focus();
    };
  }, [request]);

  const within = (at: number, axis: 0 | 1) => Math.max(0, Math.min(size[axis] - 1, at));
  const strokeAt = (x: number, y: number): Stroke => {
    const from: Point = [within(Math.floor(x), 0), within(Math.floor(y), 1)];
    return { from, to: from, ...nearestWall(marks, from, [x, y]) };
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
      const reach = event.shiftKey ? TO_A_WALL : 1;
      const next = strokeAt(x + step[0] * reach, y + step[1] * reach);
      setHover(next);
      reveal(next.from);
    } else if (event.key === "Enter" || event.key === " ") {
      if (tool.drawsRectangles && !pressed) setPressed(here);
      else finish({ ...(pressed ?? here), to: here.from });
    } else if (event.key === "Escape") setPressed(undefined);
    else return;
    event.preventDefault();
  };

  const anchor = tool.drawsRectangles ? pressed : undefined;
  const zoom = (factor: number) =>
    setPixels(Math.max(PIXELS.least, Math.min(PIXELS.most, Math.round(pixels * factor))));
  return (
    <div class="canvas">
      {request && (
        <p class="request" role="status">
          {request}
          <button type="button" onClick={props.onCancel}>
            {_("Cancel")}
          </button>
        </p>
      )}
      <div ref={frame} class="canvas-frame">
        <svg
          ref={drawing}
          role="application"
          aria-label={_(
            "The map. The arrows pick a square, Shift and an arrow one of its walls, and Enter uses the tool.",
          )}
          tabindex={0}
          class={tool.drawsRectangles ? "draws-rectangles" : ""}
          width={(across * pixels) / UNIT}
          height={(down * pixels) / UNIT}
          viewBox={`${-MARGIN} ${-MARGIN} ${across} ${down}`}
          onKeyDown={onKeyDown}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            drawing.current?.setPointerCapture(event.pointerId);
            setPressed(pointed(event));
            setHover(pointed(event));
          }}
          onPointerMove={(event) => {
            const next = pointed(event);
            if (!same(next, hover)) setHover(next);
          }}
          onPointerUp={(event) => {
            if (pressed) finish({ ...pressed, to: pointed(event).from });
          }}
          onPointerCancel={() => setPressed(undefined)}
          onPointerLeave={() => setHover(undefined)}
        >
          <Grid size={size} />
          {children}
          {hover && <Cursor from={(anchor ?? hover).from} to={hover.from} />}
          {hover?.wall && tool.id === "doors" && <DoorCursor wall={hover.wall} />}
        </svg>
      </div>
      <div class="canvas-foot">
        <p>
          <span role="status">{hover && <strong>{describe(hover.from)} </strong>}</span>
          <span class="muted">{tool.hint}</span>
        </p>
        <button type="button" aria-label={_("Zoom in")} onClick={() => zoom(1.25)}>
          +
        </button>
        <button type="button" aria-label={_("Zoom out")} onClick={() => zoom(0.8)}>
          −
        </button>
        <button
          type="button"
          aria-label={_("Fit the map")}
          onClick={() => setPixels(Math.max(PIXELS.least, fitting()))}
        >
          <Icon icon="expand" />
        </button>
      </div>
    </div>
  );
}

/** Of the walls between this square's room and another, the nearest to a point in the square. */
function nearestWall(marks: Marks, square: Point, [x, y]: Point): Pick<Stroke, "wall" | "onWall"> {
  const mark = markAt(marks, square);
  const beyond = ([dx, dy]: Point): Point => [square[0] + dx, square[1] + dy];
  const leadsToRoom = (step: Point) => ![ROCK, mark].includes(markAt(marks, beyond(step)));
  const distance = ([dx, dy]: Point) =>
    dx ? Math.abs(square[0] + 0.5 + dx / 2 - x) : Math.abs(square[1] + 0.5 + dy / 2 - y);
  const [step] = Object.values(ARROWS)
    .filter(leadsToRoom)
    .sort((a, b) => distance(a) - distance(b));
  if (mark === ROCK || !step) return { onWall: false };
  const rightOrDown = step[0] + step[1] > 0;
  return {
    wall: rightOrDown ? [square, beyond(step)] : [beyond(step), square],
    onWall: distance(step) < ON_WALL,
  };
}

function Cursor({ from, to }: { from: Point; to: Point }) {
  const { left, top, right, bottom } = boundsOf([from, to]);
  return <rect class="cursor" x={left} y={top} width={right - left} height={bottom - top} />;
}

function DoorCursor({ wall }: { wall: [Point, Point] }) {
  const ends = edge(...wall).map(([x, y]) => `${x * UNIT} ${y * UNIT}`);
  return <path class="door-here" d={`M${ends.join("L")}`} />;
}

function Grid({ size: [across, down] }: { size: Point }) {
  const upTo = (length: number) => Array.from({ length }, (_each, n) => n);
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
