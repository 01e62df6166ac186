import { useEffect, useState } from "preact/hooks";
import type { SharingProps } from "../../edition";
import { addressOf } from "../../navigation";
import { Confirm } from "../../ui/Confirm";
import { _, listed, sentences } from "../../words";
import { identity, replaceIdentity, startInviting, stopInviting } from "../identity";
import { useSignal } from "../signal";
import { brokerName, helperNames } from "./broker";
import { isListed } from "./host";

/** At the head of Friends, in the browser that has the tables. */
export function Sharing({ links, hosting, onChange, children }: SharingProps) {
  const { inviting, card } = useSignal(identity);
  const [problem, setProblem] = useState("");
  const isInLinks = !!card && links.address.includes(card.fingerprint);
  useEffect(() => {
    if (card && !isInLinks) onChange();
  }, [card]);
  if (!hosting) return <>{children}</>;
  if (inviting)
    return (
      <>
        {isInLinks && children}
        <Inviting />
      </>
    );
  const invite = () =>
    startInviting().catch(() =>
      setProblem(_("This browser cannot connect to others: WebRTC is missing or switched off.")),
    );
  const helpers = helperNames();
  return (
    <div class="goal-note sharing">
      <p>{_("Friends anywhere can join by a link. This tab is the table, so keep it open.")}</p>
      <p>
        {sentences(
          _(
            "Once you press Invite friends, Underhall tells {broker} that you are here whenever it is open.",
            { broker: brokerName() },
          ),
          helpers.length
            ? _("It asks {servers} for a way to each friend.", { servers: listed(helpers) })
            : "",
          _(
            "Your internet address is shown to them and to your friends. Your games and keys go to no service.",
          ),
        )}
      </p>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="main" onClick={invite}>
          {_("Invite friends")}
        </button>
        {links.watch && (
          <a class="button" href={addressOf(links.watch.path)} target="_blank" rel="noopener">
            {_("Big screen in another tab")}
          </a>
        )}
      </div>
    </div>
  );
}

function Inviting() {
  const [forgetting, setForgetting] = useState(false);
  const found = useSignal(isListed);
  return (
    <div class="inviting">
      <p class={found ? "muted" : "problem"} role="status">
        {found
          ? _("Friends can join while Underhall is open in this browser.")
          : _("Calling {broker}… Nobody new can join until it answers.", { broker: brokerName() })}
      </p>
      <button type="button" class="quiet" onClick={stopInviting}>
        {_("Stop inviting")}
      </button>
      <button type="button" class="quiet" onClick={() => setForgetting(true)}>
        {_("Sign out my other devices")}
      </button>
      {forgetting && (
        <Confirm
          title={_("Sign out your other devices?")}
          yes={_("Sign them out")}
          no={_("Leave them in")}
          onYes={replaceIdentity}
          onClose={() => setForgetting(false)}
        >
          {_(
            "Do this if someone else has seen your own link. Your friends will need new links too.",
          )}
        </Confirm>
      )}
    </div>
  );
}
