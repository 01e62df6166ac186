import { call } from "../api";
import { newId } from "../ids";
import type { Draft, Revision } from "../protocol";
import { forget, remember, sendOnLeaving, unsent, workPath } from "./unsent";
import { same } from "./values";

export type Content = Revision["content"];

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
  steps: Content[] = [];
  place = 0;
  draft?: Draft;
  problem = "";
  notice = "";
  /** What the server last took from here. */
  private sent: Content = "";
  private sending = false;
  /** What the changes are made against. It stays behind the draft's if that has another's in it. */
  private revision = "";
  private editor = newId();
  private number = 0;
  private run?: unknown;
  private timer?: ReturnType<typeof setTimeout>;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly onChange: () => void) {}

  get content(): Content {
    return this.steps[this.place] ?? "";
  }

  get saved(): boolean {
    return this.content === this.sent && !this.sending;
  }

  get behind(): "text" | "table" | undefined {
    if (this.saved) return undefined;
    return typeof this.content === "string" ? "table" : "text";
  }

  async open(id: string): Promise<void> {
    try {
      this.begin(await call<Draft>(workPath(id)));
      const left = unsent(id);
      if (left && !same(left.content, this.sent)) this.resume(left);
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

  change(content: Content, run?: unknown): void {
    const typed = typeof content === "string";
    const unreadable = typeof this.content === "string" && !this.draft?.table;
    const stale = typed ? this.behind === "text" : this.behind === "table" || unreadable;
    if (stale || same(content, this.content)) return;
    const kept = this.steps.slice(0, run && run === this.run ? this.place : this.place + 1);
    this.steps = [...kept.slice(-STEPS_KEPT), content];
    this.go(this.steps.length - 1);
    this.run = run;
  }

  go(place: number): void {
    this.place = place;
    this.run = undefined;
    this.number += 1;
    if (this.draft) remember(this.draft.id, this.edit());
    this.later(PAUSE_MS);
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
    [this.steps, this.place, this.run] = [[this.sent], 0, undefined];
  }

  /** With an edit that an earlier page could not send. */
  private resume(left: Revision): void {
    this.revision = left.revision;
    this.editor = left.editor ?? this.editor;
    this.number = left.number ?? 0;
    this.sent = left.base || this.sent;
    this.steps = [...this.steps, left.content];
    this.go(1);
  }

  /** Half-typed text can seem another kind of file, and its editor must stay under the typist's hands. */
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
      this.took(edit, next, draft.id);
      return next.id;
    } catch (error) {
      this.problem = `${(error as Error).message.replace(/\.?$/, ".")} Your changes are kept in this browser.`;
      this.later(RETRY_MS);
      throw error;
    } finally {
      this.sending = false;
      this.onChange();
    }
  }

  private took(edit: Revision, next: Draft, id: string): void {
    const latest = edit.number === this.number;
    this.problem = "";
    this.notice = next.notice || this.notice;
    this.sent = edit.content;
    if (next.joined && latest) this.begin(next);
    else this.show(next);
    if (!next.joined) this.revision = next.revision;
    forget(id, this.edit());
    if (!latest) remember(next.id, this.edit());
    if (next.id !== id) history.replaceState(null, "", editorLink(next.id));
  }

  private later(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush().catch(() => {}), ms);
  }
}
