import { useEffect, useState } from "preact/hooks";
import { proposeKey } from "../access";
import { HOST } from "../api";
import type { Invite, Links, Person, Sheet } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Tabs } from "../ui/Tabs";
import type { Group } from "./group";
import { LinkBox } from "./LinkBox";
import { ReturnRequests } from "./ReturnRequests";
import { Seats } from "./Seats";

const LINKS = {
  invite: { tab: "Invite", help: "Anyone with this link can join, and take a free seat." },
  watch: {
    tab: "Watch, or big screen",
    help: "This link only watches, and shows no secrets. Open it on the screen that everyone sees.",
  },
  own: {
    tab: "My other device",
    help: "This link is you, with your seats and your rights. Show it to nobody.",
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
  const ask = (renew?: Invite["renew"]) =>
    table.send({ kind: "invite", page: location.origin, renew });
  useEffect(() => {
    if (group.joined && table.online) ask();
  }, [table.online]);
  const renew = (kind: Kind) => {
    if (kind === "own") table.send({ kind: "rekey", key: proposeKey(table.id) });
    ask(kind === "own" ? undefined : kind);
  };
  const { links } = table.news;
  return (
    <Dialog title="Friends" problem={table.refusal} onClose={onClose}>
      <ReturnRequests table={table} group={group} />
      {links && <LinkTabs links={links} hosting={group.hosting} onRenew={renew} />}
      <h3 class="rubric">Seats</h3>
      <Seats table={table} group={group} sheets={sheets} />
      <h3 class="rubric">At the table</h3>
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
      {!links.shared && (
        <p class="goal-note">
          These links work only on this machine. To reach phones and friends, start Underhall with{" "}
          <kbd>underhall serve --host 0.0.0.0</kbd>, or <kbd>make play ARGS="--host 0.0.0.0"</kbd>.
        </p>
      )}
      <Tabs among={kinds.map((each) => [each, LINKS[each].tab])} value={kind} onChange={setKind} />
      {link && (
        <LinkBox
          label={LINKS[kind].tab}
          address={links.address}
          link={link}
          help={LINKS[kind].help}
        >
          {kind === "watch" && (
            <a class="button" href={link.path} target="_blank" rel="noopener">
              Open it
            </a>
          )}
          {!(hosting && kind === "own") && (
            <button
              type="button"
              title="The old link stops working"
              onClick={() => props.onRenew(kind)}
            >
              Replace it
            </button>
          )}
        </LinkBox>
      )}
    </>
  );
}

function People({ table, group }: { table: LiveTable; group: Group }) {
  const [leaver, setLeaver] = useState<Person>();
  const rename = (name: string) => name.trim() && table.send({ kind: "rename", name });
  return (
    <>
      <ul class="people">
        {group.people.map(({ id, name, present }, n) => (
          <li key={id} class={present ? "present" : ""}>
            {id === group.you ? (
              <input
                type="text"
                aria-label="Your name"
                maxLength={24}
                defaultValue={name}
                onBlur={({ currentTarget: { value } }) => value !== name && rename(value)}
                onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
              />
            ) : (
              <bdi>{name}</bdi>
            )}
            <small>
              {[id === HOST && "hosting", present ? "here" : "away"].filter(Boolean).join(", ")}
            </small>
            {id !== HOST && (group.hosting || id === group.you) && (
              <button type="button" class="quiet" onClick={() => setLeaver(group.people[n])}>
                {group.hosting ? "Remove" : "Leave"}
                <span class="unseen"> {name}</span>
              </button>
            )}
          </li>
        ))}
        {group.watchers > 0 && <li class="present muted">{group.watchers} watching</li>}
      </ul>
      {leaver && (
        <Confirm
          title={group.hosting ? `Remove ${leaver.name}?` : "Leave this table?"}
          yes={group.hosting ? "Remove for good" : "Leave for good"}
          no={group.hosting ? "Let them stay" : "Stay"}
          onYes={() => table.send({ kind: "dismiss", guest: leaver.id })}
          onClose={() => setLeaver(undefined)}
        >
          {group.hosting
            ? "Their seats become free, and their link stops working."
            : "Your seats become free, and your link stops working."}
        </Confirm>
      )}
    </>
  );
}
