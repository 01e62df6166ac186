import { useEffect, useState } from "preact/hooks";
import { proposeKey } from "../access";
import { HOST } from "../api";
import { edition } from "../edition";
import { addressOf } from "../navigation";
import type { Invite, Links, Person, Sheet } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Tabs } from "../ui/Tabs";
import { _, N_, pgettext, translate } from "../words";
import { type Group, watching } from "./group";
import { LinkBox } from "./LinkBox";
import { ReturnRequests } from "./ReturnRequests";
import { Seats } from "./Seats";

const LINKS = {
  invite: { tab: N_("Invite"), help: N_("Anyone with this link can join, and take a free seat.") },
  watch: {
    tab: N_("Watch, or big screen"),
    help: N_(
      "This link only watches, and shows no secrets. Open it on the screen that everyone sees.",
    ),
  },
  own: {
    tab: N_("My other device"),
    help: N_("This link is you, with your seats and your rights. Show it to nobody."),
  },
};
type Kind = keyof typeof LINKS;

interface Props {
  table: LiveTable;
  group: Group;
  sheets: Sheet[];
  onClose: () => void;
}

export function FriendsDialog({ table, group, sheets, onClose }: Props) {
  const askForLinks = (renew?: Invite["renew"]) =>
    table.send({ kind: "invite", page: edition.linkStart(), renew });
  useEffect(() => {
    if (group.joined && table.online) askForLinks();
  }, [table.online]);
  const renew = (kind: Kind) => {
    if (kind === "own") table.send({ kind: "rekey", key: proposeKey(table.id) });
    askForLinks(kind === "own" ? undefined : kind);
  };
  const { links } = table.news;
  return (
    <Dialog title={_("Friends")} problem={table.refusal} onClose={onClose}>
      <ReturnRequests table={table} group={group} />
      {links && (
        <edition.Sharing links={links} hosting={group.hosting} onChange={() => askForLinks()}>
          <LinkTabs links={links} hosting={group.hosting} onRenew={renew} />
        </edition.Sharing>
      )}
      <h3 class="rubric">{_("Seats")}</h3>
      <Seats table={table} group={group} sheets={sheets} />
      <h3 class="rubric">{_("At the table")}</h3>
      <People table={table} group={group} />
    </Dialog>
  );
}

function LinkTabs(props: { links: Links; hosting: boolean; onRenew: (kind: Kind) => void }) {
  const { links, hosting } = props;
  const kinds = (Object.keys(LINKS) as Kind[]).filter((each) => links[each]);
  // A person's own link stays out of sight until it is asked for.
  const [kind, setKind] = useState<Kind | undefined>(hosting ? "invite" : undefined);
  const link = kind && links[kind];
  return (
    <>
      <Tabs
        among={kinds.map((each) => [each, translate(LINKS[each].tab)])}
        value={kind}
        onChange={setKind}
      />
      {link && (
        <LinkBox
          label={translate(LINKS[kind].tab)}
          address={links.address}
          link={link}
          help={translate(LINKS[kind].help)}
        >
          {kind === "watch" && (
            <a class="button" href={addressOf(link.path)} target="_blank" rel="noopener">
              {_("Open it")}
            </a>
          )}
          {!(hosting && kind === "own") && (
            <button
              type="button"
              title={_("The old link stops working")}
              onClick={() => props.onRenew(kind)}
            >
              {_("Replace it")}
            </button>
          )}
        </LinkBox>
      )}
    </>
  );
}

function People({ table, group }: { table: LiveTable; group: Group }) {
  const [leaver, setLeaver] = useState<Person>();
  const rename = (name: string) => {
    if (name.trim()) table.send({ kind: "rename", name });
  };
  return (
    <>
      <ul class="people">
        {group.people.map(({ id, name, present }, n) => (
          <li key={id} class={present ? "present" : ""}>
            {id === group.you ? (
              <input
                type="text"
                aria-label={_("Your name")}
                maxLength={24}
                defaultValue={name}
                onBlur={({ currentTarget: { value } }) => value !== name && rename(value)}
                onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
              />
            ) : (
              <bdi>{name}</bdi>
            )}
            <small>
              {[
                id === HOST && pgettext("a person at the table", "hosting"),
                present
                  ? pgettext("a person at the table", "here")
                  : pgettext("a person at the table", "away"),
              ]
                .filter(Boolean)
                .join(", ")}
            </small>
            {id !== HOST && (group.hosting || id === group.you) && (
              <button
                type="button"
                class="quiet"
                aria-label={group.hosting ? _("Remove {name}", { name }) : undefined}
                onClick={() => setLeaver(group.people[n])}
              >
                {group.hosting ? _("Remove") : _("Leave")}
              </button>
            )}
          </li>
        ))}
        {group.watchers > 0 && <li class="present muted">{watching(group)}</li>}
      </ul>
      {leaver && (
        <Confirm
          title={
            group.hosting ? _("Remove {name}?", { name: leaver.name }) : _("Leave this table?")
          }
          yes={group.hosting ? _("Remove for good") : _("Leave for good")}
          no={group.hosting ? _("Let them stay") : _("Stay")}
          onYes={() => table.send({ kind: "dismiss", guest: leaver.id })}
          onClose={() => setLeaver(undefined)}
        >
          {group.hosting
            ? _("Their seats become free, and their link stops working.")
            : _("Your seats become free, and your link stops working.")}
        </Confirm>
      )}
    </>
  );
}
