/** The outside services that bring two browsers together, as the build has set them. */

import type { Peer } from "peerjs";

interface Services {
  broker: string;
  iceServers: { urls: string[]; username?: string; credential?: string }[];
}

function services(): Services {
  const written = document.querySelector<HTMLMetaElement>('meta[name="underhall-services"]');
  return JSON.parse(written?.content ?? "");
}

export const brokerName = () => new URL(services().broker).hostname;

/** Of the STUN and TURN servers. */
export function helperNames(): string[] {
  const addresses = services().iceServers.flatMap(({ urls }) => urls);
  return [...new Set(addresses.map((address) => address.split(/[:?]/)[1] ?? address))];
}

/** The name under which the broker knows a host. */
export const hostId = (fingerprint: string) => `underhall-${fingerprint}`;

/** This is the first that any outside service hears of this browser. */
export async function callBroker(
  id: string,
  own?: { certificate: RTCCertificate; brokerToken: string },
): Promise<Peer> {
  const { Peer } = await import("peerjs");
  const { broker, iceServers } = services();
  const { protocol, hostname, port, pathname } = new URL(broker);
  const secure = protocol === "wss:";
  return new Peer(id, {
    host: hostname,
    port: Number(port || (secure ? 443 : 80)),
    path: pathname,
    secure,
    config: { iceServers, certificates: own ? [own.certificate] : [] },
    // With the same token, a reloaded page gets its name back before the broker has missed the old.
    ...(own && { token: own.brokerToken }),
  });
}
