/** What passes on a line between a page and the tables: the twin of worker/frames.py. */

export type FromPage = { id: number } & (
  | {
      kind: "ask";
      method: string;
      address: string;
      key: string;
      language: string;
      body: Uint8Array;
    }
  | { kind: "open"; table: string; hello: string }
  | { kind: "text"; text: string }
  | { kind: "close" }
);

export type ToPage = { id: number } & (
  | { kind: "answer"; status: number; body: Uint8Array }
  | { kind: "text"; text: string }
  | { kind: "close" }
);

/** It carries frames in order, until either end hangs up. */
export interface Line {
  send(frame: Uint8Array): void;
  hangUp(): void;
}

export interface LineListener {
  onFrame(frame: Uint8Array): void;
  /** Called once, whichever end has hung up. */
  onEnd(): void;
}

/** Resolves once the tables are listening. */
export type Dial = (listener: LineListener) => Promise<Line>;

/** A digest of every message's shape. Two versions that differ in it cannot play together. */
export const PROTOCOL: string = import.meta.env.PROTOCOL;
