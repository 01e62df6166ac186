/** Edits that the server may not have yet. They are kept in this browser until it says that it has. */

import { hostKey } from "../access";
import { call } from "../api";
import type { Revision } from "../protocol";
import { read, write } from "../storage";

const UNSENT = "unsent-drafts";

export const workPath = (id: string, part = "") =>
  `/work${part}?${new URLSearchParams({ work: id })}`;

const unsentIds = (): string[] => JSON.parse(read(UNSENT) || "[]");

export const unsent = (id: string): Revision | null => JSON.parse(read(`draft.${id}`) || "null");

export function remember(id: string, edit: Revision): void {
  write(`draft.${id}`, JSON.stringify(edit));
  write(UNSENT, JSON.stringify([...new Set([...unsentIds(), id])]));
}

/** Given an edit that was saved, it leaves a later one or another tab's where it is. */
export function forget(id: string, saved?: Pick<Revision, "editor" | "number">): void {
  const kept = unsent(id);
  if (saved && kept && (kept.editor !== saved.editor || (kept.number ?? 0) > (saved.number ?? 0)))
    return;
  write(`draft.${id}`, "");
  write(UNSENT, JSON.stringify(unsentIds().filter((each) => each !== id)));
}

/** From a page that is being left. A browser refuses this for a large file, which then waits. */
export function sendOnLeaving(id: string, edit: Revision): void {
  fetch(`/api${workPath(id)}`, {
    method: "PUT",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${hostKey()}` },
    body: JSON.stringify(edit),
    keepalive: true,
  }).catch(() => {});
}

/** Sends all that editors have left behind, and says whether there was any. */
export async function sendUnsent(): Promise<boolean> {
  const ids = unsentIds();
  for (const id of ids) {
    const edit = unsent(id);
    try {
      if (edit) await call(workPath(id), "PUT", edit);
      forget(id, edit ?? undefined);
    } catch {
      // It stays here, and its editor says why when it is next opened.
    }
  }
  return ids.length > 0;
}
