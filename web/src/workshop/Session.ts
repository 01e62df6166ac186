import { call } from "../api";
import { newId } from "../ids";
import { rename } from "../navigation";
import type { Draft, Reading, Revision } from "../protocol";
import { _, sentences } from "../words";
import { forget, remember, sendOnLeaving, unsent, workPath } from "./unsent";
import { isTable, same } from "./values";

export type Content = Revision["content"];

/** The file at one place in the undo list. */
interface Step {
  content: Content;
  /** For a table: the server's reading of it, or the one that the editor expects until that comes. */
  reading?: Reading;
}

export interface ChangeOptions {
  /** What the change makes of the reading. Without it, the reading stays as it is. */
  reading?: Reading;
  /** Changes with the same `run`, such as the letters of a word, are undone together. */
  run?: unknown;
}

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const STEPS_KEPT = 200;

export const editorLink = (id: string) => `/workshop?${new URLSearchParams({ work: id })}`;

/**
 * A file being edited. Each change is kept in this browser at once, and sent after a pause.
 *
 * A change is either text or a table, and only the server can turn one into the other. Until it
 * has, the other form is behind, and a change made to that would undo this one.
 */
export class Session {
  steps: Step[] = [];
  place = 0;
  draft?: Draft;
  problem = "";
  notice = "";
  /** The content that the server last accepted from this editor. */
  private sent: Content = "";
  private sending = false;
  /** The one that changes are made against. It is not the draft's if that has another tab's change. */
  private revision = "";
  private editor = newId();
  private number = 0;
  private run?: unknown;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  get content(): Content {
    return this.steps[this.place]?.content ?? "";
  }

  /** None for text, and for a table that was kept in this browser without one. */
  private get ownReading(): Reading | undefined {
    return typeof this.content === "string" ? undefined : this.steps[this.place]?.reading;
  }

  get reading(): Reading | undefined {
    return this.ownReading ?? this.draft?.reading;
  }

  get saved(): boolean {
    return this.content === this.sent && !this.sending;
  }

  get textIsBehind(): boolean {
    return !this.saved && typeof this.content !== "string";
  }

  get tableIsBehind(): boolean {
    return !this.saved && !this.ownReading;
  }

  async open(id: string): Promise<void> {
    try {
      this.begin(await call<Draft>(workPath(id)));
      const left = unsent(id);
      if (left && !same(left.edit.content, this.sent)) this.resume(left.edit, left.reading);
      else forget(id);
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.onChange();
  }

  /** Takes up what was changed elsewhere, in this file or in one that it depends on. */
  async refresh(): Promise<void> {
    const { draft, number } = this;
    if (!draft || !this.saved) return;
    const fresh = await call<Draft>(workPath(draft.id)).catch(() => undefined);
    if (!fresh || number !== this.number) return;
    if (fresh.revision === this.revision) this.show(fresh);
    else this.begin(fresh);
    this.onChange();
  }

  change(content: Content, { reading = this.reading, run }: ChangeOptions = {}): void {
    if (!this.accepts(content) || same(content, this.content)) return;
    const sameRun = run !== undefined && run === this.run;
    const kept = this.steps.slice(0, sameRun ? this.place : this.place + 1);
    this.steps = [...kept.slice(-STEPS_KEPT), { content, reading }];
    this.go(this.steps.length - 1);
    this.run = run;
  }

  private accepts(content: Content): boolean {
    if (typeof content === "string") return !this.textIsBehind;
    const unreadable = typeof this.content === "string" && !this.draft?.table;
    return !this.tableIsBehind && !unreadable;
  }

  go(place: number): void {
    this.place = place;
    this.run = undefined;
    this.number += 1;
    if (this.draft) remember(this.draft.id, this.edit(), this.ownReading);
    this.saveIn(PAUSE_MS);
    this.onChange();
  }

  flush(): Promise<string> {
    const done = this.saving.then(() => this.save());
    this.saving = done.catch(() => {});
    return done;
  }

  dismiss(): void {
    if (!this.notice) return;
    this.notice = "";
    this.onChange();
  }

  leave(): void {
    if (this.draft && !this.saved) sendOnLeaving(this.draft.id, this.edit());
  }

  /** Another screen has taken the editor's place. What is unsent is the next one's to send. */
  close(): void {
    this.leave();
    this.closed = true;
    clearTimeout(this.timer);
  }

  private edit(): Revision {
    const { revision, content, editor, number } = this;
    const base = this.draft?.kind === "box" ? this.sent : "";
    return { revision, content, base, editor, number, or_copy: true };
  }

  /** The steps before it are dropped, as undoing one would also undo what was changed elsewhere. */
  private begin(draft: Draft): void {
    this.show(draft);
    this.revision = draft.revision;
    this.sent = draft.table ?? draft.text;
    this.steps = [{ content: this.sent, reading: draft.reading }];
    this.place = 0;
    this.run = undefined;
  }

  /** With an edit that an earlier page could not send. */
  private resume(left: Revision, reading?: Reading): void {
    this.revision = left.revision;
    this.editor = left.editor ?? this.editor;
    this.number = left.number ?? 0;
    this.sent = left.base || this.sent;
    this.steps = [...this.steps, { content: left.content, reading }];
    this.go(1);
  }

  /** Half-typed text can look like another kind of file. The editor stays as it is meanwhile. */
  private show(next: Draft): void {
    const { kind, game } = this.draft ?? next;
    const unsound = next.findings.some(({ severity }) => severity === "error");
    const settled = next.game && (next.kind === kind || !unsound);
    if (settled) this.draft = next;
    else this.draft = { ...next, kind, game, table: next.kind === kind ? next.table : null };
  }

  private async save(): Promise<string> {
    const { draft } = this;
    if (!draft) return "";
    const edit = this.edit();
    if (this.saved && !this.problem) {
      forget(draft.id, edit);
      return draft.id;
    }
    this.sending = true;
    try {
      const next = await call<Draft>(workPath(draft.id), "PUT", edit);
      this.answered(edit, next, draft.id);
      return next.id;
    } catch (error) {
      const cause = (error as Error).message.replace(/\.?$/, ".");
      this.problem = sentences(cause, _("Your changes are kept in this browser."));
      this.saveIn(RETRY_MS);
      throw error;
    } finally {
      this.sending = false;
      this.onChange();
    }
  }

  private answered(edit: Revision, next: Draft, id: string): void {
    const latest = edit.number === this.number;
    this.problem = "";
    this.notice = next.notice || this.notice;
    this.sent = edit.content;
    const step = this.steps.find(({ content }) => content === edit.content);
    if (step && next.table) step.reading = next.reading;
    // A browser can have kept an unsent quest in an older format, which the forms cannot show.
    const upgraded =
      isTable(edit.content) && next.table && next.table.format !== edit.content.format;
    if ((next.joined || upgraded) && latest) this.begin(next);
    else this.show(next);
    if (!next.joined) this.revision = next.revision;
    forget(id, this.edit());
    if (!latest) remember(next.id, this.edit(), this.ownReading);
    if (next.id !== id) rename(editorLink(next.id));
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => this.flush().catch(() => {}), ms);
  }
}
