import { useRef, useState } from "preact/hooks";
import type { Request, Scene } from "../protocol";
import { read, write } from "../storage";

const NOT_PLAYED = "The connection was lost, so your last tap was not played.";
const MOVED_ON = "The group had already moved on to this game, so no other was started.";
/** Time enough to read a notice, before a change at the table may take it away. */
const READING_MS = 5000;

const MOVES = ["choose", "undo", "referee"];
const SEATING = ["join", "sit", "dismiss", "configure", "mute"];

/** The line that says why something did not happen. It goes once the table has moved on. */
export function useNotice(table: string) {
  const [text, setText] = useState(() => {
    const movedOn = read("moved-on", "sessionStorage") === table;
    write("moved-on", "", "sessionStorage");
    return movedOn ? MOVED_ON : "";
  });
  const shownAt = useRef(Date.now());
  const latest = useRef<Scene>();
  /** What has been sent and not answered, and how the table stood then. */
  const inFlight = useRef<{ kind: string; scene?: Scene; cutOff?: boolean }>();

  const show = (why: string) => {
    shownAt.current = Date.now();
    setText(why);
  };
  return {
    text,
    show,
    sent({ kind }: Request, left: boolean) {
      const changes = MOVES.includes(kind) || SEATING.includes(kind);
      if (left && changes) inFlight.current = { kind, scene: latest.current };
      // A dialog asks again by itself as the connection returns, and must not wipe the news.
      if (left && (kind === "look" || kind === "survey" || kind === "invite")) {
        setText((old) => (old === NOT_PLAYED ? old : ""));
      } else show(left ? "" : NOT_PLAYED);
    },
    refused(why: string) {
      inFlight.current = undefined;
      show(why);
    },
    lost() {
      if (inFlight.current) inFlight.current.cutOff = true;
    },
    heard(scene: Scene) {
      const sent = inFlight.current;
      const changed = scene.version !== latest.current?.version;
      if (sent?.cutOff && sent.scene && leftNoTrace(sent.kind, sent.scene, scene)) show(NOT_PLAYED);
      else if (changed && Date.now() - shownAt.current > READING_MS) setText("");
      inFlight.current = undefined;
      latest.current = scene;
    },
  };
}

/** Other people's seating raises the version too, so a move is judged by the game itself. */
function leftNoTrace(kind: string, before: Scene, after: Scene): boolean {
  if (before.version === after.version) return true;
  return MOVES.includes(kind) && JSON.stringify(before.view) === JSON.stringify(after.view);
}
