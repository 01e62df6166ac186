import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../protocol";
import { EMPTY, Playback } from "../table/playback";
import type { LiveTable } from "../table/useTable";

export interface Replay {
  /** The table as it stood then. Nothing can be played on it. */
  table: LiveTable;
  frame: Frame;
  /** The move that was last asked for. */
  move: number;
  running: boolean;
  go(move: number): void;
  run(running: boolean): void;
}

const PAUSE_MS = 250;

/** Steps through the game while `open`. The table itself plays on behind it. */
export function useReplay(live: LiveTable, open: boolean): Replay | undefined {
  const [stage, setStage] = useState(EMPTY);
  const [move, setMove] = useState(0);
  const [running, setRunning] = useState(false);
  const [playback] = useState(() => new Playback(setStage));
  const shown = useRef<number>();
  const { frame, scene } = live.news;

  // One request at a time, however fast the slider is dragged.
  const awaited = useRef(false);
  useEffect(() => {
    awaited.current = false;
  }, [frame, open, live.online]);
  useEffect(() => {
    if (!open || !live.online || awaited.current || shown.current === move) return;
    if (frame?.move === move && shown.current !== undefined) return;
    awaited.current = true;
    live.send({ kind: "look", move });
  }, [open, move, frame, live.online]);

  useEffect(() => {
    if (!open || !frame || !scene) return;
    const isNext = shown.current === frame.move - 1;
    shown.current = frame.move;
    setMove((wanted) => Math.min(wanted, frame.moves));
    const lines = isNext ? frame.lines : [...frame.earlier, ...frame.lines];
    playback.add({ ...scene, view: frame.view, secrets: null, lines, whole_log: !isNext });
  }, [frame]);

  useEffect(() => {
    if (open) return;
    shown.current = undefined;
    playback.skip();
    setMove(0);
    setRunning(false);
  }, [open]);

  useEffect(() => {
    if (!running || !frame || stage.playing || frame.move !== move) return;
    const timer = setTimeout(
      () => (move < frame.moves ? setMove(move + 1) : setRunning(false)),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [running, stage.playing, frame, move]);

  // Until its first frame comes, the stage still holds the last replay.
  if (!open || !frame || !stage.scene || shown.current === undefined) return undefined;
  const idle = () => {};
  return {
    table: {
      ...live,
      stage,
      asked: undefined,
      hint: undefined,
      choicesFor: () => [],
      undo: idle,
      askHint: idle,
      skip: () => playback.skip(),
    },
    frame,
    move,
    running,
    go: (to) => {
      setRunning(false);
      if (stage.playing) playback.skip();
      // The game may have gone on since this frame, so a step past its end is worth asking for.
      setMove(Math.max(0, Math.min(to, frame.moves + 1)));
    },
    run: (wanted) => {
      if (wanted && move >= frame.moves) setMove(0);
      setRunning(wanted);
    },
  };
}
