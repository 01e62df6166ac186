import type { LiveTable } from "../table/useTable";
import { _ } from "../words";
import type { Group } from "./group";

/** For the host: the guests who have lost their keys and ask to come back. */
export function ReturnRequests({ table, group }: { table: LiveTable; group: Group }) {
  const asking = group.hosting ? group.people.filter((person) => person.asked_back) : [];
  const answer = (guest: string, allowed: boolean) =>
    table.send({ kind: "readmit", guest, allowed });
  return (
    <>
      {asking.map(({ id, name, present }) => (
        <p key={id} class="note asked-back" role="status">
          <span>
            {present
              ? _(
                  "{name} is here, but someone else with the invitation asks to take over as {name}.",
                  { name },
                )
              : _("Someone with the invitation asks to come back as {name}.", { name })}
          </span>
          <button type="button" onClick={() => answer(id, false)}>
            {_("No")}
          </button>
          <button type="button" class="main" onClick={() => answer(id, true)}>
            {_("Let them in")}
          </button>
        </p>
      ))}
    </>
  );
}
