import { useEffect, useState } from "preact/hooks";
import type { Group } from "../friends/group";
import { _ } from "../words";
import type { LiveTable } from "./useTable";

/** Marks the tab while a shared table waits for this person. */
export function useTabTitle({ news, online }: LiveTable, group: Group, title: string): void {
  const yours = group.shared && online && !!news.scene?.view.prompt?.choices.length;
  useEffect(() => {
    const parts = yours ? [_("● Your turn"), title] : [title];
    document.title = [...parts, "Underhall"].join(" · ");
  }, [yours, title]);
}

/** How much has been said since the chat was last in sight. */
export function useUnread({ news }: LiveTable, inSight: boolean): number {
  const said = news.chat.filter(({ aside }) => !aside);
  const last = said.at(-1)?.id;
  const [read, setRead] = useState(last);
  useEffect(() => {
    if (inSight) setRead(last);
  }, [inSight, last]);
  return said.length - 1 - said.findIndex(({ id }) => id === read);
}
