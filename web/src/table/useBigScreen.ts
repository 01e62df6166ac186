import { useEffect, useRef } from "preact/hooks";
import { WATCHER } from "../api";
import { edition } from "../edition";
import type { Group } from "../friends/group";
import { nextGameLink } from "../friends/NextGame";
import { go } from "../navigation";
import type { LiveTable } from "./useTable";

export const STORY_MS = 12_000;

/** Nobody stands at a big screen, so it dismisses a story and follows the host by itself. */
export function useBigScreen(table: LiveTable, group: Group): void {
  const { opening, scene } = table.stage;
  const watching = group.you === WATCHER;
  useEffect(() => {
    if (!(watching && opening)) return;
    const timer = setTimeout(table.begin, STORY_MS);
    return () => clearTimeout(timer);
  }, [opening, scene]);

  // A host's tablet that went to sleep would take the table with it.
  const mustStayAwake = watching || (edition.tablesAreHere && group.hosting && group.shared);
  useEffect(() => (mustStayAwake ? keepAwake() : undefined), [mustStayAwake]);

  // Someone who opens an old table's link has come to see that game.
  const known = useRef(group.sequel);
  useEffect(() => {
    if (watching && group.sequel !== known.current) go(nextGameLink(table, group));
  }, [group.sequel]);
}

/** At a plain http:// address a browser allows this only after a first touch. */
function keepAwake(): () => void {
  const listening = new AbortController();
  const loaded = import("nosleep.js").then(({ default: NoSleep }) => new NoSleep());
  const enable = async () => {
    const lock = await loaded;
    if (!lock.isEnabled) await lock.enable();
  };
  const tryToEnable = () => void enable().catch(() => {});
  tryToEnable();
  for (const type of ["click", "keydown"])
    addEventListener(type, tryToEnable, { signal: listening.signal });
  return () => {
    listening.abort();
    void loaded.then((lock) => lock.disable());
  };
}
