import { useEffect, useRef, useState } from "preact/hooks";
import { WATCHER } from "../api";
import type { Gathering } from "../friends/company";
import { onwardLink } from "../friends/Onward";
import { read, write } from "../storage";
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

/** Whether to tell the story to a watcher who came after it, and how to put it away. */
export function useLateStory({ id, stage }: LiveTable, group: Gathering): [boolean, () => void] {
  const watching = group.you === WATCHER;
  const missed = !stage.opening && !stage.scene?.view.ending;
  const [told, tell] = useState(() => watching && missed && read("story", "sessionStorage") !== id);
  useEffect(() => {
    if (!watching) return;
    write("story", id, "sessionStorage");
    const timer = setTimeout(() => tell(false), STORY_MS);
    return () => clearTimeout(timer);
  }, []);
  return [told, () => tell(false)];
}
