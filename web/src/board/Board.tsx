import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Choice, View } from "../protocol";
import type { Point } from "../table/playback";
import { useKeys } from "../table/useKeys";
import { hintedChoice, type LiveTable } from "../table/useTable";
import { Icon } from "../ui/Icon";
import { Drawing } from "./Drawing";
import { Effects, Preview } from "./Effects";
import { cellId, centre, UNIT } from "./geometry";
import { Popup } from "./Popup";
import { describe, type Spot, spotsOf } from "./spots";
import { surfaceOf } from "./surface";
import { useCamera } from "./useCamera";

const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface Props {
  table: LiveTable;
  board: View["board"];
  onInspect: (piece: string) => void;
  children: ComponentChildren;
}

/** Pointing at the board by mouse, touch or keys, and acting on what is pointed at. */
export function Board({ table, board, onInspect, children }: Props) {
  const { stage, asked } = table;
  const frame = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGSVGElement>(null);
  const touched = useRef(false);
  const [pointed, setPointed] = useState("");
  const [pinned, setPinned] = useState("");
  const [previewed, setPreviewed] = useState<Choice>();
  const [cursor, setCursor] = useState<Point>();

  const [turned, setTurned] = useState<Record<string, number>>({});

  const hint = hintedChoice(table);
  const surface = useMemo(() => surfaceOf(board), [board]);
  const spots = useMemo(
    () => spotsOf(surface, table, turned, hint),
    [surface, stage.pieces, asked, turned, hint],
  );
  const followed = stage.pieces.find((piece) => piece.id === stage.following)?.at;
  const focus = cursor ?? followed;
  const hinted = hint && spots.get(hint.target)?.centre.map((at) => Math.floor(at / UNIT));
  const aim = cursor ?? (hinted as Point | undefined) ?? followed;
  const camera = useCamera(
    frame,
    surface,
    aim && centre(aim),
    focus && [focus, ...surface.worthSeeing(stage.pieces, focus)],
  );
  const spot = stage.duel ? undefined : asked && spots.get(pinned || pointed);

  const unpin = () => {
    if (pinned && !touched.current) drawing.current?.focus({ preventScroll: true });
    setPinned("");
    setPreviewed(undefined);
  };
  const choose = (choice: Choice) => {
    unpin();
    setPointed("");
    drawing.current?.focus({ preventScroll: true });
    table.choose(choice);
  };
  useLayoutEffect(() => {
    setPinned("");
    setPreviewed(undefined);
    setCursor(undefined);
  }, [stage.scene]);
  useLayoutEffect(() => setTurned({}), [stage.scene, hint]);

  /** Turns the tile on one spot, or with none pointed at, on all of them. */
  const turn = (only?: Spot) => {
    const ids = only?.rotations.length ? [only.id] : [...spots.keys()];
    setTurned({ ...turned, ...Object.fromEntries(ids.map((id) => [id, (turned[id] ?? 0) + 1])) });
    setPreviewed(undefined);
  };

  useKeys({ r: () => turn(spot) });

  // A button that answered a question is gone, and has taken the keyboard's place with it.
  useLayoutEffect(() => {
    if (asked && document.activeElement === document.body)
      drawing.current?.focus({ preventScroll: true });
  }, [asked]);

  /** One choice is played at once, though a finger first gets to see it. Several open a menu. */
  const activate = (target?: Spot) => {
    const [only, ...others] = target?.choices ?? [];
    const seen = !touched.current || pinned === target?.id;
    if (only && !others.length && seen) choose(only);
    else if (!target || pinned === target.id) unpin();
    else if (only || target.refusal) {
      setPinned(target.id);
      setPreviewed(undefined);
    } else if (target.piece) onInspect(target.id);
    else unpin();
  };
  const spotAt = (event: Event) =>
    spots.get(
      (event.target as Element).closest("[data-target]")?.getAttribute("data-target") ?? "",
    );

  const onKeyDown = (event: KeyboardEvent) => {
    touched.current = false;
    const step = ARROWS[event.key];
    const target = spotAt(event) ?? (focus && spots.get(cellId(focus)));
    if (step && focus) {
      const next: Point = surface.next?.(focus, step) ?? [focus[0] + step[0], focus[1] + step[1]];
      drawing.current?.focus({ preventScroll: true });
      if (spots.has(cellId(next))) {
        setCursor(next);
        setPointed(cellId(next));
      }
    } else if (event.key === "Enter" || event.key === " ") activate(target);
    else if (event.key === "i" && target?.piece) onInspect(target.id);
    else return;
    event.preventDefault();
  };

  const preview = asked && (previewed ?? spot?.choices[0] ?? hint);
  const fitting = camera.showsAll ? "Follow the action" : "Fit the board";
  const explained = spot && (pinned || spot.choices.length || spot.piece || spot.title);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape reaches it from the popup's buttons
    <div ref={frame} class="board" onKeyDown={(event) => event.key === "Escape" && unpin()}>
      <svg
        ref={drawing}
        role="application"
        aria-label="The board. The arrows pick a square, Tab picks a target, and Enter plays it."
        tabindex={0}
        {...camera.handlers}
        onKeyDown={onKeyDown}
        onPointerDownCapture={(event) => {
          touched.current = event.pointerType === "touch";
        }}
        onPointerOver={(event) =>
          event.pointerType !== "touch" && setPointed(spotAt(event)?.id ?? "")
        }
        onPointerOut={() => setPointed("")}
        onFocusCapture={(event) => {
          const target = spotAt(event);
          if (target && !touched.current) setPointed(target.id);
        }}
        onClick={(event) => {
          const repeat = event.detail > 1 && !touched.current && !pinned;
          if (camera.wasDragged()) return;
          if ((event.target as Element).closest("[data-turn]")) turn(spotAt(event));
          else if (!repeat) activate(spotAt(event));
        }}
        onContextMenu={(event) => {
          const piece = spotAt(event)?.piece;
          if (!piece) return;
          event.preventDefault();
          onInspect(piece.id);
        }}
      >
        {camera.size[0] > 0 && (
          <g
            class={`lens ${camera.handled ? "handled" : ""}`}
            style={{ transform: camera.transform }}
          >
            <Drawing surface={surface} stage={stage} spots={spots}>
              {preview && <Preview choice={preview} scale={surface.pieceScale} />}
            </Drawing>
            {cursor && (
              <rect
                class="cursor"
                x={cursor[0] * UNIT}
                y={cursor[1] * UNIT}
                width={UNIT}
                height={UNIT}
                rx="6"
              />
            )}
            <Effects stage={stage} scale={surface.pieceScale} />
          </g>
        )}
      </svg>
      <p class="keys" aria-hidden="true">
        <kbd>Arrows</kbd> square <kbd>Tab</kbd> target <kbd>Enter</kbd> play <kbd>E</kbd> yellow
        button
      </p>
      {children}
      {spot && explained && !camera.handled && (
        <Popup
          key={spot.id}
          place={{
            at: camera.toScreen(spot.centre),
            radius: camera.square / 2,
            frame: camera.size,
          }}
          from={camera.toScreen(followed ? centre(followed) : spot.centre)}
          title={spot.title}
          choices={spot.choices}
          refusal={spot.refusal}
          pinned={!!pinned}
          onChoose={choose}
          onPreview={setPreviewed}
          onTurn={spot.rotations.length > 1 ? () => turn(spot) : undefined}
          onInspect={
            spot.piece &&
            (() => {
              unpin();
              onInspect(spot.id);
            })
          }
        />
      )}
      <div class="lens-buttons" hidden={!!stage.duel}>
        <button type="button" aria-label="Zoom in" onClick={() => camera.zoom(1.25)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => camera.zoom(0.8)}>
          −
        </button>
        <button type="button" aria-label={fitting} title={fitting} onClick={camera.fit}>
          <Icon icon="expand" />
        </button>
      </div>
      <p class="unseen" role="status">
        {spot && (cursor || pinned) && describe(spot)}
      </p>
    </div>
  );
}
