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

/** The broker can send any descriptions, in any order, so each is checked before it is used. */
export function acceptOnly(
  fingerprint: string,
  connection: RTCPeerConnection,
  onChecked: (fits: boolean) => void,
): void {
  const use = connection.setRemoteDescription.bind(connection);
  connection.setRemoteDescription = async (description: RTCSessionDescriptionInit) => {
    const named = fingerprintsIn(description.sdp ?? "");
    // All must fit, as any one of them would be let through.
    const fits = named.length > 0 && named.every((each) => each === fingerprint);
    onChecked(fits);
    if (fits) await use(description);
  };
}
