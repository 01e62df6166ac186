import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../protocol";
import { type Content, Session } from "./Session";
import { useReturn } from "./useReturn";
import type { Table } from "./values";

export { editorLink } from "./Session";
export { workPath } from "./unsent";

export interface Editing {
  /** As the server last saw it, with what the checker found. */
  draft: Draft;
  /** None while the file can be mended only as text. */
  table?: Table;
  text: string;
  /** Which of those two lacks the last change. It takes no changes until that is saved. */
  behind?: "text" | "table";
  saved: boolean;
  problem: string;
  /** What came of a save that met a change from somewhere else, until it is dismissed. */
  notice: string;
  dismiss(): void;
  /** Changes with the same `run`, such as the letters of a word, are undone together. */
  change(content: Content, run?: unknown): void;
  undo?(): void;
  redo?(): void;
  /** Resolves with the file's id once all is saved. */
  flush(): Promise<string>;
  /** Saves without the usual pause. A failure shows as the `problem`. */
  hurry(): void;
  /** The first error that the checker found in what was last saved. */
  firstError(): string | undefined;
}

export function useDraft(id: string): Editing | { draft?: undefined; problem: string } {
  const [, redraw] = useState(0);
  const session = useRef(new Session(() => redraw((n) => n + 1))).current;
  useEffect(() => void session.open(id), [id]);
  useReturn(() => void session.refresh());
  useEffect(() => {
    const leave = () => session.leave();
    addEventListener("pagehide", leave);
    return () => removeEventListener("pagehide", leave);
  }, []);
  const { draft, content, place, problem } = session;
  if (!draft) return { problem };
  const typed = typeof content === "string";
  return {
    draft,
    table: typed ? (draft.table ?? undefined) : content,
    text: typed ? content : draft.text,
    behind: session.behind,
    saved: session.saved,
    problem,
    notice: session.notice,
    dismiss: () => session.dismiss(),
    change: (next, run) => session.change(next, run),
    undo: place > 0 ? () => session.go(place - 1) : undefined,
    redo: place < session.steps.length - 1 ? () => session.go(place + 1) : undefined,
    flush: () => session.flush(),
    hurry: () => void session.flush().catch(() => {}),
    firstError: () => {
      const { findings, worded } = session.draft ?? draft;
      return worded[findings.findIndex(({ severity }) => severity === "error")];
    },
  };
}

/** Typing in one box is one step to undo. */
export const typingRun = () =>
  document.activeElement?.matches("textarea, input:is([type=text], [type=number])")
    ? document.activeElement
    : undefined;
