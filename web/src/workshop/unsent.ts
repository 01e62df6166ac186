/** Edits that the server may not have yet. They are kept in this browser until it says that it has. */

import { hostKey } from "../access";
import { call } from "../api";
import { edition } from "../edition";
import { language } from "../language";
import type { Reading, Revision } from "../protocol";
import { readForHost, writeForHost } from "../storage";

const UNSENT = "unsent-drafts";

export const workPath = (id: string, part = "") =>
  `/work${part}?${new URLSearchParams({ work: id })}`;

const unsentIds = (): string[] => JSON.parse(readForHost(UNSENT) || "[]");

/** An edit, and what the editor showed for it. */
export function unsent(id: string): { edit: Revision; reading?: Reading } | undefined {
  const stored = readForHost(`draft.${id}`);
  if (!stored) return undefined;
  const { reading, ...edit } = JSON.parse(stored);
  return { edit, reading };
}

export function remember(id: string, edit: Revision, reading?: Reading): void {
  writeForHost(`draft.${id}`, JSON.stringify({ ...edit, reading }));
  writeForHost(UNSENT, JSON.stringify([...new Set([...unsentIds(), id])]));
}

/** Given the edit that was saved, it keeps a later one, or another tab's. */
export function forget(id: string, saved?: Revision): void {
  const kept = unsent(id)?.edit;
  if (saved && kept) {
    const isLater = (kept.number ?? 0) > (saved.number ?? 0);
    if (isLater || kept.editor !== saved.editor) return;
  }
  writeForHost(`draft.${id}`, "");
  writeForHost(UNSENT, JSON.stringify(unsentIds().filter((each) => each !== id)));
}

/** From a page that is being left. A browser refuses this for a large file, which then waits. */
export function sendOnLeaving(id: string, edit: Revision): void {
  const body = JSON.stringify(edit);
  const asking = { method: "PUT", key: hostKey(), language: language(), body, keepalive: true };
  edition.request(workPath(id), asking).catch(() => {});
}

/** Sends all that editors have left behind, and says whether there was any. */
export async function sendUnsent(): Promise<boolean> {
  const ids = unsentIds();
  for (const id of ids) {
    const edit = unsent(id)?.edit;
    try {
      if (edit) await call(workPath(id), "PUT", edit);
      forget(id, edit);
    } catch {
      // It stays here, and its editor says why when it is next opened.
    }
  }
  return ids.length > 0;
}
