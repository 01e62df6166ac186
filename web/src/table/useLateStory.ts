import { useEffect, useState } from "preact/hooks";
import { WATCHER } from "../api";
import type { Group } from "../friends/group";
import { read, write } from "../storage";
import { STORY_MS } from "./useBigScreen";
import type { LiveTable } from "./useTable";

/** Whether to tell the story to a guest or watcher who was not here as the adventure opened, and
 * how to put it away. */
export function useLateStory({ id, stage }: LiveTable, group: Group): [boolean, () => void] {
  const { opening, playing, scene } = stage;
  const watching = group.you === WATCHER;
  // A big screen is opened afresh for each evening's audience.
  const store = watching ? "sessionStorage" : "localStorage";
  const chapters = scene?.view.campaign?.chapters ?? [];
  const chapter = String(chapters.findIndex(({ status }) => status === "now"));
  const [told, setTold] = useState(() => read(`story.${id}`, store));
  const noteTold = () => {
    write(`story.${id}`, chapter, store);
    setTold(chapter);
  };

  const audience = watching || (group.joined && !group.hosting);
  const underWay = !scene?.view.ending && !scene?.view.campaign?.interlude;
  const due = audience && underWay && !opening && !playing && told !== chapter;
  useEffect(() => {
    if (opening && underWay && audience) noteTold(); // by the dialog that opens the adventure
  }, [opening, underWay, audience, chapter]);
  useEffect(() => {
    if (!(due && watching)) return;
    const timer = setTimeout(noteTold, STORY_MS);
    return () => clearTimeout(timer);
  }, [due]);
  return [due, noteTold];
}
