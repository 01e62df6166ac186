/** Letting friends in. The tab that has the tables takes their calls, and gives each a line. */

import { decode, encode } from "@msgpack/msgpack";
import type { DataConnection, Peer } from "peerjs";
import { PROTOCOL } from "../frames";
import { type Identity, identity } from "../identity";
import { dialOwnTables, hasTheTables, whenRunning } from "../own";
import { Signal } from "../signal";
import { callBroker, hostId } from "./broker";
import { Channel, type Greeting, HOSTS_BYTES, RAW } from "./channel";

/** Four times `MESSAGE_BYTES` in tables/limits.py, as on the server. */
const GUESTS_BYTES = 256 << 10;
/** Far above the tables' own limits, which refuse politely but cannot slow a sender down. */
const FLOOD_A_SECOND = 1000;
const MOST_CALLS = 150;
const GREETING_MS = 30_000;
const WELCOME_MS = 10_000;
const RETRY_MS = 3000;

/** Whether friends can find this browser now. */
export const isListed = new Signal(false);

const listing = new BroadcastChannel("underhall-listing");
const calls = new Set<Channel>();
/** Hangs up on the broker and on every friend. Undefined while no calls are taken. */
let stop: (() => void) | undefined;

export function takeCallsWhileInviting(): void {
  const adjust = () => {
    const { inviting, card } = identity.value;
    if (inviting && card && hasTheTables.value) stop ??= takeCalls(card);
    else {
      stop?.();
      stop = undefined;
    }
  };
  identity.follow(adjust);
  hasTheTables.follow(adjust);
  listing.onmessage = ({ data }: MessageEvent<boolean | "ask">) => {
    if (data !== "ask") isListed.set(data);
    else if (stop) listing.postMessage(isListed.value);
  };
  listing.postMessage("ask");
}

function setListed(listed: boolean): void {
  isListed.set(listed);
  listing.postMessage(listed);
}

function takeCalls(card: NonNullable<Identity["card"]>): () => void {
  let peer: Peer | undefined;
  let wanted = true;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const callAgain = () => {
    setListed(false);
    clearTimeout(retry);
    if (wanted) retry = setTimeout(() => call().catch(callAgain), RETRY_MS);
  };
  // A broker that has not missed our last connection takes the new one in silence.
  const awaitWelcome = () => {
    retry = setTimeout(() => peer?.disconnect(), WELCOME_MS);
  };
  const call = async () => {
    // Friends who are in stay in while the broker is away.
    if (peer && !peer.destroyed) {
      peer.reconnect();
      return awaitWelcome();
    }
    await whenRunning();
    if (!wanted) return;
    peer = await callBroker(hostId(card.fingerprint), card);
    if (!wanted) return peer.destroy();
    awaitWelcome();
    peer.on("open", () => {
      clearTimeout(retry);
      setListed(true);
    });
    peer.on("connection", answer);
    peer.on("call", (media) => media.close());
    peer.on("disconnected", callAgain);
  };
  call().catch(callAgain);
  return () => {
    wanted = false;
    clearTimeout(retry);
    for (const channel of calls) channel.hangUp();
    peer?.destroy();
    setListed(false);
  };
}

function answer(connection: DataConnection): void {
  if (connection.serialization !== RAW || calls.size >= MOST_CALLS) {
    connection.close();
    return;
  }
  const channel = new Channel(connection, GUESTS_BYTES);
  const silent = setTimeout(() => channel.hangUp(), GREETING_MS);
  calls.add(channel);
  channel.onEnd = () => calls.delete(channel);
  channel.onFrame = (frame) => {
    channel.onFrame = () => channel.hangUp(); // a caller waits for our greeting
    putThrough(channel, frame).then(
      (isThrough) => isThrough && clearTimeout(silent),
      () => channel.hangUp(),
    );
  };
}

async function putThrough(channel: Channel, greeting: Uint8Array): Promise<boolean> {
  const { protocol, key } = decode(greeting) as Greeting;
  if (protocol === PROTOCOL) {
    const line = await dialOwnTables({
      onFrame: (frame) => channel.send(frame),
      onEnd: () => channel.hangUp(),
    });
    if (key === identity.value.hostKey) channel.mostBytes = HOSTS_BYTES;
    const isFlood = floodGauge();
    channel.onFrame = (frame) => (isFlood() ? channel.hangUp() : line.send(frame));
    channel.onEnd = () => {
      calls.delete(channel);
      line.hangUp();
    };
    if (!calls.has(channel)) line.hangUp(); // the caller has gone meanwhile
  }
  channel.send(encode({ protocol: PROTOCOL } satisfies Greeting));
  return protocol === PROTOCOL;
}

/** Call it for each frame. */
function floodGauge(): () => boolean {
  let [second, frames] = [0, 0];
  return () => {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, frames] = [now, 0];
    return ++frames > FLOOD_A_SECOND;
  };
}
