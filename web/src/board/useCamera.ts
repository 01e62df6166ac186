import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boundsOf, clamp, distance, type Point, UNIT } from "./geometry";
import type { Surface } from "./surface";

/** The point of the drawing that is in the middle of the frame, and pixels to a unit. */
interface Shot {
  x: number;
  y: number;
  scale: number;
}

/** How far a player may zoom, against the surface's own sizes. */
const ZOOM = { out: 1 / 3, in: 2 };
const NARROW_PIXELS = 700;
const PADDING = 34;
const DRAG_PIXELS = 6;

/** Fits the board, keeps `focus` and if it can `near` in sight, and lets the player pan and zoom. */
export function useCamera(
  frame: RefObject<HTMLElement>,
  surface: Surface,
  focus?: Point,
  near: Point[] = [],
) {
  const { sizes } = surface;
  const bounds = boundsOf(surface.cells);
  const nearBounds = near.length ? boundsOf(near) : bounds;
  const [[width, height], setSize] = useState<Point>([0, 0]);
  /** Set once the player has panned or zoomed. */
  const [chosen, setChosen] = useState<Shot>();
  const [dragging, setDragging] = useState(false);
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  const last = useRef<Shot>();

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);

  const { left, top, right, bottom } = bounds;
  const wholeBoardScale = Math.min(
    (width - 2 * PADDING) / (right - left),
    (height - 2 * PADDING) / (bottom - top),
  );
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };

  /** The least change to a shot that shows the focus, and as little beyond the board as it can. */
  const framed = ({ x, y, scale }: Shot): Shot => {
    const axis = (at: number, pixels: number, all: Point, near: Point, aim?: number) => {
      const half = (pixels / 2 - PADDING) / scale;
      const covering = (from: number, [low, high]: Point) =>
        high - low > 2 * half ? (low + high) / 2 : clamp(from, high - half, low + half);
      if (all[1] - all[0] <= 2 * half + 1) return (all[0] + all[1]) / 2;
      const wide = covering(at, [near[0] - UNIT / 2, near[1] + UNIT / 2]);
      const close = aim === undefined ? wide : covering(wide, [aim - 1.5 * UNIT, aim + 1.5 * UNIT]);
      return clamp(close, all[0] + half, all[1] - half);
    };
    return {
      x: axis(x, width, [left, right], [nearBounds.left, nearBounds.right], focus?.[0]),
      y: axis(y, height, [top, bottom], [nearBounds.top, nearBounds.bottom], focus?.[1]),
      scale,
    };
  };
  const least = width < NARROW_PIXELS ? sizes.narrow : sizes.wide;
  const usualScale = clamp(wholeBoardScale, least / UNIT, sizes.most / UNIT);
  const shot = chosen ?? framed({ ...(last.current ?? middle), scale: usualScale });
  last.current = shot;
  const showsAll = chosen?.scale === wholeBoardScale;

  // A player's own zoom stays, but the view goes back to the action when that leaves the frame.
  useLayoutEffect(() => {
    if (!chosen || !focus) return;
    const away = (offset: number, pixels: number) =>
      (Math.abs(offset) + UNIT) * chosen.scale > pixels / 2;
    if (away(focus[0] - chosen.x, width) || away(focus[1] - chosen.y, height))
      setChosen(framed(chosen));
  }, [focus?.[0], focus?.[1]]);

  const adjust = (factor: number, [dx, dy]: Point, [aboutX, aboutY]: Point = [0, 0]) => {
    const from = last.current ?? shot;
    const scale = clamp(
      from.scale * factor,
      (sizes.narrow * ZOOM.out) / UNIT,
      (sizes.most * ZOOM.in) / UNIT,
    );
    const x = clamp(from.x + aboutX / from.scale - (aboutX + dx) / scale, left, right);
    const y = clamp(from.y + aboutY / from.scale - (aboutY + dy) / scale, top, bottom);
    last.current = { x, y, scale };
    setChosen(last.current);
  };
  const fromMiddle = (event: MouseEvent): Point => {
    const box = frame.current?.getBoundingClientRect();
    return [event.clientX - (box?.x ?? 0) - width / 2, event.clientY - (box?.y ?? 0) - height / 2];
  };
  const release = (event: PointerEvent) => {
    pointers.current.delete(event.pointerId);
    setDragging(false);
  };
  const toScreen = ([x, y]: Point): Point => [
    (x - shot.x) * shot.scale + width / 2,
    (y - shot.y) * shot.scale + height / 2,
  ];

  return {
    size: [width, height] as Point,
    square: UNIT * shot.scale,
    /** While it is dragged, the view must not glide. */
    dragging,
    transform: `translate(${toScreen([0, 0]).join("px, ")}px) scale(${shot.scale})`,
    toScreen,
    wasDragged: () => dragged.current > DRAG_PIXELS,
    zoom: (factor: number) => adjust(factor, [0, 0]),
    showsAll,
    /** Show everything; or if that is done already, go back to following the action. */
    fit: () =>
      setChosen(
        showsAll || wholeBoardScale >= usualScale
          ? undefined
          : { ...middle, scale: wholeBoardScale },
      ),
    handlers: {
      onWheel(event: WheelEvent) {
        event.preventDefault();
        adjust(Math.exp(-clamp(event.deltaY, -100, 100) / 500), [0, 0], fromMiddle(event));
      },
      onPointerDown(event: PointerEvent) {
        if (!pointers.current.size) dragged.current = 0;
        if (event.button === 0) pointers.current.set(event.pointerId, fromMiddle(event));
      },
      onPointerMove(event: PointerEvent) {
        const before = pointers.current.get(event.pointerId);
        if (!before) return;
        const now = fromMiddle(event);
        const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
        pointers.current.set(event.pointerId, now);
        dragged.current += distance(before, now);
        if (dragged.current <= DRAG_PIXELS) return;
        setDragging(true);
        if (other) adjust(distance(now, other) / (distance(before, other) || 1), [0, 0], other);
        else adjust(1, [now[0] - before[0], now[1] - before[1]]);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
    },
  };
}
