import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import type { Draft, Revision } from "../protocol";
import { read, write } from "../storage";
import { same, type Table } from "./values";

type Content = Revision["content"];

export interface Editing {
  /** As the server last saw it, with what the checker found. */
  draft: Draft;
  /** None while the file can be mended only as text. */
  table?: Table;
  text: string;
  saved: boolean;
  problem: string;
  /** Changes with the same `run`, such as the letters of a word, are undone together. */
  change(content: Content, run?: unknown): void;
  undo?(): void;
  redo?(): void;
  /** Resolves with the file's id once all is saved. */
  flush(): Promise<string>;
}

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const STEPS_KEPT = 200;

export const workPath = (id: string, part = "") =>
  `/work${part}?${new URLSearchParams({ work: id })}`;
export const editorLink = (id: string) => `/workshop?${new URLSearchParams({ work: id })}`;

/** A file being edited. Each change is kept in this browser at once, and sent after a pause. */
class Session {
  steps: Content[] = [];
  place = 0;
  draft?: Draft;
  problem = "";
  private sent?: Content;
  private run?: unknown;
  private timer?: ReturnType<typeof setTimeout>;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  get content(): Content {
    return this.steps[this.place] ?? "";
  }

  get saved(): boolean {
    return this.content === this.sent;
  }

  async open(id: string): Promise<void> {
    try {
      this.draft = await call<Draft>(workPath(id));
      this.sent = this.draft.table ?? this.draft.text;
      this.steps = [this.sent];
      const unsent: Revision | null = JSON.parse(read(`draft.${id}`) || "null");
      if (unsent && !same(unsent.content, this.sent)) {
        this.draft = { ...this.draft, revision: unsent.revision };
        this.change(unsent.content);
      }
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.onChange();
  }

  change(content: Content, run?: unknown): void {
    if (same(content, this.content)) return;
    const kept = this.steps.slice(0, run && run === this.run ? this.place : this.place + 1);
    this.steps = [...kept.slice(-STEPS_KEPT), content];
    this.go(this.steps.length - 1);
    this.run = run;
  }

  go(place: number): void {
    this.place = place;
    this.run = undefined;
    this.remember();
    this.later(PAUSE_MS);
    this.onChange();
  }

  flush(): Promise<string> {
    const done = this.saving.then(() => this.save());
    this.saving = done.catch(() => {});
    return done;
  }

  private async save(): Promise<string> {
    const { content, draft } = this;
    if (!draft || this.saved) return draft?.id ?? "";
    try {
      const body: Revision = { revision: draft.revision, content, or_copy: true };
      const next = await call<Draft>(workPath(draft.id), "PUT", body);
      // Half-typed text names no game, and its editor must stay open under the typist's hands.
      this.draft = next.game ? next : { ...next, kind: draft.kind, game: draft.game };
      this.sent = content;
      this.problem = "";
      if (this.draft.id !== draft.id) {
        write(`draft.${draft.id}`, "");
        history.replaceState(null, "", editorLink(this.draft.id));
        this.problem = "The file was changed from somewhere else, so your version is now a copy.";
      }
      this.remember();
      return this.draft.id;
    } catch (error) {
      this.problem = `${(error as Error).message} Your changes are kept in this browser.`;
      this.later(RETRY_MS);
      throw error;
    } finally {
      this.onChange();
    }
  }

  private remember(): void {
    const unsent = { revision: this.draft?.revision, content: this.content };
    write(`draft.${this.draft?.id}`, this.saved ? "" : JSON.stringify(unsent));
  }

  private later(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush().catch(() => {}), ms);
  }
}

export function useDraft(id: string): Editing | { draft?: undefined; problem: string } {
  const [, redraw] = useState(0);
  const session = useRef(new Session(() => redraw((n) => n + 1))).current;
  useEffect(() => void session.open(id), [id]);
  const { draft, content, place, problem } = session;
  if (!draft) return { problem };
  const typed = typeof content === "string";
  return {
    draft,
    table: typed ? (draft.table ?? undefined) : content,
    text: typed ? content : draft.text,
    saved: session.saved,
    problem,
    change: (next, run) => session.change(next, run),
    undo: place > 0 ? () => session.go(place - 1) : undefined,
    redo: place < session.steps.length - 1 ? () => session.go(place + 1) : undefined,
    flush: () => session.flush(),
  };
}

/** Typing in one box is one step to undo. */
export const typingRun = () =>
  document.activeElement?.matches("textarea, input:is([type=text], [type=number])")
    ? document.activeElement
    : undefined;
