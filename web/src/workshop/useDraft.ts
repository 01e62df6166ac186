import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft, Reading } from "../protocol";
import { type ChangeOptions, type Content, Session } from "./Session";
import { useReturn } from "./useReturn";
import type { Table } from "./values";

export { editorLink } from "./Session";
export { workPath } from "./unsent";

export interface Editing {
  /** As the server last saw it, with what the checker found. */
  draft: Draft;
  /** None while the file can be mended only as text. */
  table?: Table;
  /** What the table comes to, with every change in it, saved or not. */
  reading: Reading;
  text: string;
  /** The one that lacks the last change takes no changes until that is saved. */
  tableIsBehind: boolean;
  textIsBehind: boolean;
  saved: boolean;
  problem: string;
  /** What came of a save that met a change from somewhere else, until it is dismissed. */
  notice: string;
  dismiss(): void;
  change(content: Content, options?: ChangeOptions): void;
  undo?(): void;
  redo?(): void;
  /** Resolves with the file's id once all is saved. */
  flush(): Promise<string>;
  /** Saves without the usual pause. A failure shows as the `problem`. */
  saveNow(): void;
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
    return () => {
      removeEventListener("pagehide", leave);
      session.close();
    };
  }, []);
  const { draft, content, place, problem } = session;
  if (!draft) return { problem };
  const typed = typeof content === "string";
  return {
    draft,
    table: typed ? (draft.table ?? undefined) : content,
    text: typed ? content : draft.text,
    reading: session.reading ?? draft.reading,
    tableIsBehind: session.tableIsBehind,
    textIsBehind: session.textIsBehind,
    saved: session.saved,
    problem,
    notice: session.notice,
    dismiss: () => session.dismiss(),
    change: (next, options) => session.change(next, options),
    undo: place > 0 ? () => session.go(place - 1) : undefined,
    redo: place < session.steps.length - 1 ? () => session.go(place + 1) : undefined,
    flush: () => session.flush(),
    saveNow: () => void session.flush().catch(() => {}),
    firstError: () => {
      const { findings, worded } = session.draft ?? draft;
      return worded[findings.findIndex(({ severity }) => severity === "error")];
    },
  };
}

export interface EditorProps {
  editing: Editing;
  /** What to show instead, for a file that can be mended only as text. */
  asText: JSX.Element;
}

/** Half-typed text can be unreadable. What was last readable stays on show meanwhile. */
export function useLastReadable({ table, reading, draft }: Editing) {
  const last = useRef<{ table: Table; reading: Reading; floorplan: Draft["floorplan"] }>();
  if (table)
    last.current = {
      table,
      reading,
      floorplan: draft.floorplan ?? last.current?.floorplan ?? null,
    };
  return last.current;
}

/** Typing in one box is one step to undo. */
export const typingRun = () =>
  document.activeElement?.matches("textarea, input:is([type=text], [type=number])")
    ? document.activeElement
    : undefined;
