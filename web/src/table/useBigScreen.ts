import { useEffect, useRef } from "preact/hooks";
import { WATCHER } from "../api";
import type { Gathering } from "../friends/company";
import { onwardLink } from "../friends/Onward";
import type { LiveTable } from "./useTable";

const STORY_MS = 12_000;

/** Nobody stands at a big screen, so it dismisses a story and follows the host by itself. */
export function useBigScreen(table: LiveTable, group: Gathering): void {
  const { opening, scene } = table.stage;
  const watching = group.you === WATCHER;
  useEffect(() => {
    if (!(watching && opening)) return;
    const timer = setTimeout(table.begin, STORY_MS);
    return () => clearTimeout(timer);
  }, [opening, scene]);

  // Someone who opens an old table's link has come to see that game.
  const known = useRef(group.sequel);
  useEffect(() => {
    if (watching && group.sequel !== known.current) location.assign(onwardLink(table, group));
  }, [group.sequel]);
}
