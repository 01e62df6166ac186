import { INVITED, RETURNING, WATCHER } from "../api";
import { addressOf } from "../navigation";
import type { LiveTable } from "../table/useTable";
import { _ } from "../words";
import type { Group } from "./group";

const needsInvitation = ({ sequel, you, left_behind }: Group) =>
  !!sequel && (you === INVITED || you === RETURNING || left_behind.includes(you));

/** Opens the table that the host has started next, with the key that opened this one. */
export function nextGameLink(table: LiveTable, group: Group): string {
  if (!group.sequel || needsInvitation(group)) return "";
  if (group.hosting) return `/table/${group.sequel}`;
  return `/table/${group.sequel}#${group.you === WATCHER ? "watch" : "guest"}=${table.key()}`;
}

export function NextGame({ table, group }: { table: LiveTable; group: Group }) {
  const link = nextGameLink(table, group);
  if (!link) return <LeftBehind group={group} />;
  return (
    <a class="button main" href={addressOf(link)} data-first>
      {group.joined ? _("Join the next game") : _("Watch the next game")}
    </a>
  );
}

export function LeftBehind({ group }: { group: Group }) {
  if (!needsInvitation(group)) return null;
  return (
    <p class="muted next-game-note">
      {_("The host has begun another game. Ask for its invitation.")}
    </p>
  );
}
