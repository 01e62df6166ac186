/** Reaching the tables in someone else's browser. */

import { decode, encode } from "@msgpack/msgpack";
import type { Peer } from "peerjs";
import { hostKey } from "../../access";
import { newId } from "../../ids";
import { type Dial, PROTOCOL } from "../frames";
import { status, type Trouble } from "../status";
import { callBroker, hostId } from "./broker";
import { Channel, type Greeting, HOSTS_BYTES, RAW } from "./channel";
import { acceptOnly } from "./fingerprint";

const PATIENCE_MS = 20_000;
/** A broker says within about this long that nobody has the name, if it says so at all. */
const ANSWER_MS = 8000;
/** Between tries. A page may wait all evening, and the broker is someone else's. */
const LONGEST_PAUSE_MS = 15_000;

export function dialHost(fingerprint: string): Dial {
  let pause = 0;
  return async (listener) => {
    await new Promise((wake) => setTimeout(wake, pause));
    pause = Math.min(pause + 1000, LONGEST_PAUSE_MS);
    const peer = await callBroker(`guest-${newId()}`);
    const reached = await reach(peer, fingerprint);
    if (typeof reached === "string") {
      peer.destroy();
      status.set({ trouble: reached });
      throw new Error(reached);
    }
    peer.disconnect(); // from the broker, whose work is done
    pause = 0;
    status.set({});
    reached.onFrame = listener.onFrame;
    reached.onEnd = () => {
      peer.destroy();
      listener.onEnd();
    };
    return reached;
  };
}

function reach(peer: Peer, fingerprint: string): Promise<Channel | Trouble> {
  return new Promise((done) => {
    const noBroker = setTimeout(() => done("noBroker"), PATIENCE_MS);
    peer.on("connection", (uninvited) => uninvited.close());
    peer.on("error", ({ type }) => {
      if (type === "peer-unavailable") done("hostAway");
      else done(["webrtc", "browser-incompatible"].includes(type) ? "noPath" : "noBroker");
    });
    peer.on("open", () => {
      clearTimeout(noBroker);
      const connection = peer.connect(hostId(fingerprint), { reliable: true, serialization: RAW });
      let isTheHost = false;
      acceptOnly(fingerprint, connection.peerConnection, (fits) => {
        isTheHost = fits;
        if (!fits) done("impostor");
      });
      const channel = new Channel(connection, HOSTS_BYTES);
      channel.onEnd = () => done("noPath");
      setTimeout(() => isTheHost || done("hostAway"), ANSWER_MS);
      setTimeout(() => done("noPath"), PATIENCE_MS);
      connection.on("open", () => {
        if (!isTheHost) return done("impostor");
        channel.onEnd = () => done("hostAway");
        channel.onFrame = (frame) =>
          done((decode(frame) as Greeting).protocol === PROTOCOL ? channel : "otherVersion");
        channel.send(encode({ protocol: PROTOCOL, key: hostKey() } satisfies Greeting));
      });
    });
  });
}
