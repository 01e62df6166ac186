/** A browser connects only to the holder of a certificate that the other side's description names. */

export const FINGERPRINT = /^[0-9a-f]{64}$/;

/** Each as a link writes it. One of another kind than SHA-256 comes out as no link's. */
export function fingerprintsIn(description: string): string[] {
  return description
    .toLowerCase()
    .split(/[\r\n]+/)
    .filter((line) => line.includes("fingerprint"))
    .map((line) => line.replace("a=fingerprint:sha-256 ", "").replaceAll(":", ""));
}

/** All must fit, as any one of them would be let through. */
export function isFrom(fingerprint: string, connection: RTCPeerConnection): boolean {
  const named = fingerprintsIn(connection.remoteDescription?.sdp ?? "");
  return named.length > 0 && named.every((each) => each === fingerprint);
}
