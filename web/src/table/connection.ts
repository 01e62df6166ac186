import { edition, type Socket } from "../edition";
import { language } from "../language";
import type { Hello, Reply, Request } from "../protocol";
import { AccessKeys } from "./accessKeys";

const RETRY_MS = [250, 500, 1000, 2000];
/** A connection can die without closing. The server sends something at least every four seconds. */
const SILENCE_MS = 10_000;
/** The first message holds the whole log, and can take long on a slow line. */
const FIRST_MESSAGE_MS = 30_000;
/** If heartbeats still come but no answer does, our own messages are being lost. */
const ANSWER_MS = 15_000;

type Timer = ReturnType<typeof setTimeout>;

/** A socket that reconnects. The server begins each connection with the whole table. */
export class Connection {
  private socket?: Socket;
  private failures = 0;
  private readonly keys: AccessKeys;
  private timer?: Timer;
  private unanswered?: Timer;
  private heardAt = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly table: string,
    private readonly onReply: (reply: Reply) => void,
    private readonly onLost: () => void,
  ) {
    this.keys = new AccessKeys(table);
    const { signal } = this.listening;
    addEventListener("offline", () => this.retry(), { signal });
    document.addEventListener("visibilitychange", () => this.onVisibility(), { signal });
    this.open();
  }

  get key(): string {
    return this.keys.current;
  }

  send(request: Request): boolean {
    if (!this.socket?.send(JSON.stringify(request))) return false;
    if ("key" in request) this.keys.propose(request.key);
    if (request.kind !== "seen") this.unanswered ??= setTimeout(() => this.retry(), ANSWER_MS);
    return true;
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private open(): void {
    this.drop();
    const hello: Hello = { kind: "hello", key: this.key, language: language() };
    this.socket = edition.connect(this.table, JSON.stringify(hello), {
      onOpen: () => this.setTimer(FIRST_MESSAGE_MS, () => this.retry()),
      onText: (text) => this.receive(JSON.parse(text)),
      onClose: () => this.retry(),
    });
    this.setTimer(SILENCE_MS, () => this.retry());
  }

  private receive(reply: Reply): void {
    this.heardAt = Date.now();
    this.setTimer(SILENCE_MS, () => this.retry());
    if (reply.kind === "beat") return;
    clearTimeout(this.unanswered);
    this.unanswered = undefined;
    this.failures = 0;
    if (reply.kind === "refused" && reply.fatal && this.keys.tryNext()) {
      this.open();
      return;
    }
    if (reply.kind === "welcome") this.keys.adoptProposed();
    if (reply.kind === "scene") this.keys.accepted(reply.you);
    this.onReply(reply);
  }

  /** A hidden page's timers may have been stopped, along with its connection. */
  private onVisibility(): void {
    const isStale = this.heardAt && Date.now() - this.heardAt > SILENCE_MS;
    if (!document.hidden && isStale) this.retry();
  }

  private retry(): void {
    this.drop(true);
    this.keys.connectionLost();
    this.onLost();
    this.setTimer(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.open());
  }

  /** Replaces the timer that is running. */
  private setTimer(ms: number | undefined, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private drop(seemsDead = false): void {
    clearTimeout(this.timer);
    clearTimeout(this.unanswered);
    this.unanswered = undefined;
    this.socket?.close(seemsDead);
    this.socket = undefined;
  }
}
