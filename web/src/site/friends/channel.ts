/** Whole frames over a WebRTC data channel, which takes only small messages.
 *
 * PeerJS can cut messages up too, but joins the pieces without any limit on their size.
 */

import type { DataConnection } from "peerjs";

const PIECE_BYTES = 16 << 10;
const [LAST, MORE] = [0, 1];
/** As `BACKLOG_BYTES` in tables/limits.py. */
const BACKLOG_BYTES = 16 << 20;

export const RAW = "raw";
/** For a frame that the host sends. A backup is the largest. */
export const HOSTS_BYTES = 257 << 20;

/** The first frame each way. The key is the host's, from the host's other device. */
export interface Greeting {
  protocol: string;
  key?: string;
}

export class Channel {
  onFrame = (_frame: Uint8Array) => {};
  onEnd = () => {};
  private pieces: Uint8Array[] = [];
  private size = 0;
  private ended = false;

  /** It hangs up on a frame of more than `mostBytes`. */
  constructor(
    private readonly connection: DataConnection,
    public mostBytes: number,
  ) {
    connection.on("data", (data) => this.receive(data));
    connection.on("close", () => this.hangUp());
    connection.on("error", () => this.hangUp());
    // PeerJS does not watch this state, which is how Chromium tells that the other end has vanished.
    const { peerConnection } = connection;
    peerConnection.addEventListener("connectionstatechange", () => {
      if (peerConnection.connectionState === "failed") this.hangUp();
    });
  }

  send(frame: Uint8Array): void {
    if (this.ended) return;
    const channel = this.connection.dataChannel;
    if (channel?.readyState !== "open" || channel.bufferedAmount + frame.length > BACKLOG_BYTES) {
      this.hangUp();
      return;
    }
    for (let start = 0; start < frame.length; start += PIECE_BYTES) {
      const part = frame.subarray(start, start + PIECE_BYTES);
      const piece = new Uint8Array(1 + part.length);
      piece[0] = start + PIECE_BYTES < frame.length ? MORE : LAST;
      piece.set(part, 1);
      channel.send(piece);
    }
  }

  hangUp(): void {
    if (this.ended) return;
    this.ended = true;
    this.connection.close();
    this.onEnd();
  }

  private receive(data: unknown): void {
    if (this.ended) return;
    const piece = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
    this.size += piece.length - 1;
    if (piece.length < 2 || this.size > this.mostBytes) {
      this.hangUp();
      return;
    }
    this.pieces.push(piece.subarray(1));
    if (piece[0] === MORE) return;
    const frame = new Uint8Array(this.size);
    let filled = 0;
    for (const each of this.pieces) {
      frame.set(each, filled);
      filled += each.length;
    }
    [this.pieces, this.size] = [[], 0];
    this.onFrame(frame);
  }
}
