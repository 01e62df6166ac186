import type { Choose, Configure, Hint, Hinted, Refused, Scene, Seen, Undo } from "../protocol";

export type Request = Choose | Undo | Hint | Configure | Seen;
export type Reply = Scene | Hinted | Refused;

const RETRY_MS = [250, 500, 1000, 2000];

/** A socket that keeps coming back. The server greets each new one with the whole table. */
export class Connection {
  private socket?: WebSocket;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly table: string,
    private readonly onReply: (reply: Reply) => void,
    private readonly onLost: () => void,
  ) {
    this.open();
  }

  send(request: Request): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(request));
    return true;
  }

  close(): void {
    this.closed = true;
    this.socket?.close();
  }

  private open(): void {
    if (this.closed) return;
    this.socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/tables/${this.table}/socket`,
    );
    this.socket.onmessage = (event) => {
      this.failures = 0;
      this.onReply(JSON.parse(event.data));
    };
    this.socket.onclose = () => {
      if (this.closed) return;
      this.onLost();
      setTimeout(() => this.open(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    };
  }
}
