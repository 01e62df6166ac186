/** The page's side of the service worker, which keeps one whole version for use with no network. */

import { Signal } from "./signal";

export const updateIsWaiting = new Signal(false);

let registration: ServiceWorkerRegistration | undefined;

export async function keepForOffline(): Promise<void> {
  const registered = await navigator.serviceWorker?.register("service-worker.js");
  if (!registered) return;
  registration = registered;
  const check = () => updateIsWaiting.set(!!(registered.active && registered.waiting));
  const watch = () => registered.installing?.addEventListener("statechange", check);
  registered.addEventListener("updatefound", watch);
  watch();
  check();
}

/** Only if this is the last tab. Otherwise the new version takes over once all are closed. */
export function update(onOtherTabs: () => void): void {
  const waiting = registration?.waiting;
  waiting?.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  navigator.serviceWorker.onmessage = onOtherTabs;
  waiting?.postMessage("take over");
}
