import { useState } from "preact/hooks";
import { _, translate } from "../words";
import { update, updateIsWaiting } from "./offline";
import { useSignal } from "./signal";
import { status, TROUBLES } from "./status";

const NEEDS_A_RELOAD = ["refused", "download", "start"];

/** It lies over every screen, as the tables can be starting or out of reach on any. */
export function StatusBar() {
  const { progress, trouble, detail } = useSignal(status);
  const canUpdate = useSignal(updateIsWaiting);
  if (trouble === "start" && canUpdate) return <UpdateOffer kind="" />;
  if (trouble)
    return (
      <div class="status-bar" role="alert">
        <p>
          {translate(TROUBLES[trouble])}
          {detail && <small translate={false}>{detail}</small>}
        </p>
        {NEEDS_A_RELOAD.includes(trouble) && (
          <button type="button" onClick={() => location.reload()}>
            {_("Try again")}
          </button>
        )}
      </div>
    );
  if (progress === undefined) return canUpdate ? <UpdateOffer kind="at-home" /> : null;
  const doing = progress < 1 ? _("Fetching the games…") : _("Waking the dungeon master…");
  return (
    <div class="status-bar loading">
      {doing}
      <progress key={doing} aria-label={doing} value={progress < 1 ? progress : undefined} />
    </div>
  );
}

/** The style sheet shows an `at-home` one on the home page alone, so that it disturbs no game. */
function UpdateOffer({ kind }: { kind: string }) {
  const [busy, setBusy] = useState(false);
  return (
    <div class={`status-bar ${kind}`} role="status">
      <p>
        {busy
          ? _("Close Underhall's other tabs first: a game may be going on in one.")
          : _("A new version of Underhall is ready.")}
      </p>
      <button type="button" onClick={() => update(() => setBusy(true))}>
        {_("Update")}
      </button>
    </div>
  );
}
