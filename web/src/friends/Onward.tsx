import { INVITED, WATCHER } from "../api";
import type { LiveTable } from "../table/useTable";
import type { Gathering } from "./company";

/** Opens the table that the host has laid next, with the key that opened this one. */
export function onwardLink(table: LiveTable, { sequel, you, hosting }: Gathering): string {
  if (!sequel || hosting || you === INVITED) return "";
  return `/table/${sequel}#${you === WATCHER ? "watch" : "guest"}=${table.key()}`;
}

export function Onward({ table, group }: { table: LiveTable; group: Gathering }) {
  const link = onwardLink(table, group);
  if (!link) return null;
  return (
    <a class="button main" href={link}>
      {group.joined ? "Join" : "Watch"} the next game
    </a>
  );
}
