/** Requests and sockets over one line, which is dialled whenever it is needed and down. */

import { decode, encode } from "@msgpack/msgpack";
import type { Asking, Socket, SocketListener } from "../edition";
import type { Dial, FromPage, Line, ToPage } from "./frames";

interface Waiter {
  resolve(response: Response): void;
  reject(): void;
}

export class Transport {
  private dialling?: Promise<Line>;
  private line?: Line;
  private lastId = 0;
  private readonly waiters = new Map<number, Waiter>();
  private readonly listeners = new Map<number, SocketListener>();

  constructor(private readonly dial: Dial) {}

  async request(address: string, { method, key, language, body = "" }: Asking): Promise<Response> {
    const bytes =
      typeof body === "string"
        ? new TextEncoder().encode(body)
        : new Uint8Array(await body.arrayBuffer());
    const line = await this.open();
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.waiters.set(id, { resolve, reject });
      send(line, { kind: "ask", id, method, address, key, language, body: bytes });
    });
  }

  connect(table: string, hello: string, listener: SocketListener): Socket {
    const id = ++this.lastId;
    let wanted = true;
    this.open().then(
      (line) => {
        if (!wanted) return;
        this.listeners.set(id, listener);
        send(line, { kind: "open", id, table, hello });
        listener.onOpen();
      },
      () => wanted && listener.onClose(),
    );
    return {
      send: (text) => {
        if (!(this.line && this.listeners.has(id))) return false;
        send(this.line, { kind: "text", id, text });
        return true;
      },
      close: (seemsDead) => {
        wanted = false;
        if (!(this.listeners.delete(id) && this.line)) return;
        // A line can die without ending. But a long request also keeps the tables silent.
        if (seemsDead && !this.waiters.size) this.line.hangUp();
        else send(this.line, { kind: "close", id });
      },
    };
  }

  private open(): Promise<Line> {
    this.dialling ??= this.dial({
      onFrame: (frame) => this.receive(decode(frame) as ToPage),
      onEnd: () => this.ended(),
    }).then(
      (line) => {
        this.line = line;
        return line;
      },
      (error) => {
        this.dialling = undefined;
        throw error;
      },
    );
    return this.dialling;
  }

  private receive(frame: ToPage): void {
    const listener = this.listeners.get(frame.id);
    if (frame.kind === "text") listener?.onText(frame.text);
    else if (frame.kind === "close") {
      this.listeners.delete(frame.id);
      listener?.onClose();
    } else {
      const body = frame.body.length ? frame.body.slice() : null;
      this.waiters.get(frame.id)?.resolve(new Response(body, { status: frame.status }));
      this.waiters.delete(frame.id);
    }
  }

  private ended(): void {
    const [waiters, listeners] = [[...this.waiters.values()], [...this.listeners.values()]];
    this.dialling = this.line = undefined;
    this.waiters.clear();
    this.listeners.clear();
    for (const waiter of waiters) waiter.reject();
    for (const listener of listeners) listener.onClose();
  }
}

function send(line: Line, frame: FromPage): void {
  line.send(encode(frame));
}
