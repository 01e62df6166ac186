/** Keeps every file of one build. A newer build waits until no tab uses this one. */

import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// python.ts puts its downloads in the same cache, whose name ends with the site's address.
setCacheNameDetails({ prefix: "underhall", precache: "files" });
precacheAndRoute(import.meta.env.FILES, { ignoreURLParametersMatching: [/./] });

async function takeOver({ source }: ExtendableMessageEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length > 1) source?.postMessage("other tabs");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event)));
// The tab of a first visit has yet to load some parts, and may be offline by then.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
