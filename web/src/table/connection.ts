import { keepGuestKey, keysFor } from "../access";
import type { Reply, Request } from "../protocol";

const RETRY_MS = [250, 500, 1000, 2000];
/** A connection can die without closing, as when a phone sleeps or changes network. */
const PATIENCE_MS = 15_000;

/** A socket that keeps coming back. The server greets each new one with the whole table. */
export class Connection {
  private socket?: WebSocket;
  private failures = 0;
  private keys: string[];
  private timer?: ReturnType<typeof setTimeout>;
  private hiddenSince = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly table: string,
    private readonly onReply: (reply: Reply) => void,
    private readonly onLost: () => void,
  ) {
    this.keys = keysFor(table);
    const { signal } = this.listening;
    addEventListener("offline", () => this.retry(), { signal });
    document.addEventListener("visibilitychange", () => this.onVisibility(), { signal });
    this.open();
  }

  get key(): string {
    return this.keys[0] ?? "";
  }

  send(request: Request): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(request));
    if (request.kind !== "seen") this.later(PATIENCE_MS, () => this.retry());
    return true;
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private open(): void {
    this.drop();
    this.socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/tables/${this.table}/socket`,
      ["underhall", this.key].filter(Boolean),
    );
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => this.retry();
  }

  private hear(reply: Reply): void {
    clearTimeout(this.timer);
    this.failures = 0;
    if (reply.kind === "refused" && reply.fatal && this.keys.length > 1) {
      this.keys.shift();
      this.open();
      return;
    }
    if (reply.kind === "welcome") keepGuestKey(this.table, reply.key);
    // Once a key has worked, losing it must not make this screen somebody else's.
    this.keys = [reply.kind === "welcome" ? reply.key : this.key];
    this.onReply(reply);
  }

  private onVisibility(): void {
    if (document.hidden) this.hiddenSince = Date.now();
    else if (this.hiddenSince && Date.now() - this.hiddenSince > PATIENCE_MS) this.open();
  }

  private retry(): void {
    this.drop();
    this.onLost();
    this.later(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.open());
  }

  private later(ms: number | undefined, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
