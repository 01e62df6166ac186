/** Who this browser is as a host. It is kept, so that its links work next week too. */

import { createStore, get, update } from "idb-keyval";
import { newId } from "../ids";
import { fingerprintsIn } from "./friends/fingerprint";
import { Signal } from "./signal";

/** The longest that browsers allow. */
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const NAME = "identity";

export interface Identity {
  version: 1;
  hostKey: string;
  /** The host has pressed Invite, and has not stopped since. */
  inviting: boolean;
  /** Made at the first Invite. A link names the fingerprint, and only the certificate fits it. */
  card?: { certificate: RTCCertificate; fingerprint: string; brokerToken: string };
}

const fresh = (): Identity => ({ version: 1, hostKey: `host-${newId()}`, inviting: false });
const store = createStore("underhall", "host");
const changes = new BroadcastChannel("underhall-identity");

export const identity = new Signal(fresh());

export async function loadIdentity(): Promise<void> {
  await update<Identity>(NAME, (kept) => withoutExpiredCard(kept ?? identity.value), store);
  await read();
  changes.onmessage = read;
}

/** Whether this browser made the fingerprint. It stores nothing, as a guest's page asks too. */
export async function isOwn(fingerprint: string): Promise<boolean> {
  const kept = await get<Identity>(NAME, store).catch(() => undefined);
  return kept?.card?.fingerprint === fingerprint;
}

export async function startInviting(): Promise<void> {
  const card = await newCard();
  await change((kept) => ({ card, ...withoutExpiredCard(kept), inviting: true }));
}

export const stopInviting = () => change((kept) => ({ ...kept, inviting: false }));

/** A new host's key, and a new fingerprint for every link. The tables' own keys stay. */
export const replaceIdentity = () => change(fresh);

async function change(next: (kept: Identity) => Identity): Promise<void> {
  await update<Identity>(NAME, (kept) => next(kept ?? identity.value), store);
  changes.postMessage(null);
  await read();
}

async function read(): Promise<void> {
  identity.set((await get<Identity>(NAME, store)) ?? identity.value);
}

function withoutExpiredCard(kept: Identity): Identity {
  const { card, ...rest } = kept;
  return card && card.certificate.expires < Date.now() ? { ...rest, inviting: false } : kept;
}

async function newCard(): Promise<Identity["card"]> {
  const kind = { name: "ECDSA", namedCurve: "P-256", expires: YEAR_MS };
  const certificate = await RTCPeerConnection.generateCertificate(kind);
  // Not every browser's certificate tells its fingerprint, but an offer does, and contacts nobody.
  const connection = new RTCPeerConnection({ certificates: [certificate] });
  connection.createDataChannel("");
  const [fingerprint = ""] = fingerprintsIn((await connection.createOffer()).sdp ?? "");
  connection.close();
  return { certificate, fingerprint, brokerToken: newId() };
}
