import { INVITED, RETURNING, WATCHER } from "../api";
import type { LiveTable } from "../table/useTable";
import type { Gathering } from "./company";

const needsInvitation = ({ sequel, you, left_behind }: Gathering) =>
  !!sequel && (you === INVITED || you === RETURNING || left_behind.includes(you));

/** Opens the table that the host has laid next, with the key that opened this one. */
export function onwardLink(table: LiveTable, group: Gathering): string {
  if (!group.sequel || needsInvitation(group)) return "";
  if (group.hosting) return `/table/${group.sequel}`;
  return `/table/${group.sequel}#${group.you === WATCHER ? "watch" : "guest"}=${table.key()}`;
}

export function Onward({ table, group }: { table: LiveTable; group: Gathering }) {
  const link = onwardLink(table, group);
  if (!link) return <LeftBehind group={group} />;
  return (
    <a class="button main" href={link} data-first>
      {group.joined ? "Join the next game" : "Watch the next game"}
    </a>
  );
}

export function LeftBehind({ group }: { group: Gathering }) {
  if (!needsInvitation(group)) return null;
  return <p class="muted onward-note">The host has begun another game. Ask for its invitation.</p>;
}
