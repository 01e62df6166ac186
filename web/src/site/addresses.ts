/** A static host serves one page, so our paths go in its query: `?host=…&at=/table/abc#invite=…`.
 *
 * `host` is the fingerprint of the browser that has the tables. Without it they are this one's.
 */

import { FINGERPRINT } from "./friends/fingerprint";

export const BASE = new URL(".", location.href).href;

const named = new URLSearchParams(location.search).get("host") ?? "";
export const host = FINGERPRINT.test(named) ? named : "";
/** The link was cut short or changed on its way. */
export const isDamaged = named !== host;

export const linkStart = (fingerprint = "") =>
  fingerprint ? `${BASE}?host=${fingerprint}&at=` : `${BASE}?at=`;

export function addressOf(path: string): string {
  return path === "/" && !host ? BASE : linkStart(host) + path.replace("?", "&");
}

export function pathOf(address: URL): string | undefined {
  const query = new URLSearchParams(address.search);
  if (address.protocol === "blob:" || new URL(".", address).href !== BASE) return undefined;
  if ((query.get("host") ?? "") !== named) return undefined;
  const path = query.get("at") ?? "";
  query.delete("host");
  query.delete("at");
  const search = query.toString() ? `?${query}` : "";
  return (/^\/\w/.test(path) ? path : "/") + search + address.hash;
}
