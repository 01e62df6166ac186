import { Deeds } from "../dialogs/tales";
import type { Campaign, Ending, Sheet } from "../protocol";
import { CardButton } from "../ui/CardFace";
import { Dialog, Prose } from "../ui/Dialog";
import { Icon, Portrait } from "../ui/Icon";

const STATUSES = {
  done: { icon: "laurels-trophy", said: "Won" },
  now: { icon: "torch", said: "The party is here" },
  next: { icon: "padlock", said: "To come" },
};

export function CampaignDialog(props: { campaign: Campaign; sheets: Sheet[]; onClose(): void }) {
  return (
    <Dialog title={props.campaign.title} kind="wide" onClose={props.onClose}>
      <Trail campaign={props.campaign} />
      <h3 class="rubric">The party</h3>
      {props.sheets.map(({ seat, card, colour, hands }) => (
        <p key={seat} class="outfit">
          <Portrait icon={card.icon} colour={colour} />
          <span>
            <strong>{card.name}</strong>{" "}
            <span class="muted">
              {hands.flatMap((hand) => hand.cards.map(({ name }) => name)).join(", ")}
            </span>
          </span>
        </p>
      ))}
    </Dialog>
  );
}

interface InterludeProps {
  campaign: Campaign;
  ending: Ending;
  sheets: Sheet[];
  onInspect: (card: string) => void;
}

/** Between two adventures, in the board's place: how it went, and everyone's cards to share out. */
export function Interlude({ campaign, ending, sheets, onInspect }: InterludeProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="interlude" aria-label="Between adventures" tabIndex={0}>
      <h2>{ending.title}</h2>
      <div class="interlude-tale">
        <div>
          <Prose text={ending.text} />
        </div>
        <Deeds ending={ending} />
      </div>
      <div class="packs">
        {sheets.map((sheet) => (
          <section key={sheet.seat} class={`pack ${sheet.active ? "active" : ""}`}>
            <h3>
              <Portrait icon={sheet.card.icon} colour={sheet.colour} />
              {sheet.card.name}
              {sheet.active && <small>is sharing out</small>}
            </h3>
            {sheet.hands.map((hand) => (
              <fieldset key={hand.title}>
                <legend>{hand.title}</legend>
                {hand.cards.map((card) => (
                  <CardButton key={card.id} card={card} usable={false} onOpen={onInspect} />
                ))}
              </fieldset>
            ))}
          </section>
        ))}
      </div>
      {campaign.chapters.length > 1 && <Trail campaign={campaign} />}
    </section>
  );
}

function Trail({ campaign: { chapters } }: { campaign: Campaign }) {
  const parts = [...new Set(chapters.map((chapter) => chapter.part))];
  return (
    <div class="trail">
      {parts.map((part) => (
        <section key={part}>
          <h3 class="rubric">{part}</h3>
          <ol>
            {chapters
              .filter((chapter) => chapter.part === part)
              .map(({ title, status, record }) => (
                <li key={title} class={status} aria-current={status === "now" ? "step" : undefined}>
                  <Icon icon={STATUSES[status].icon} />
                  <span>
                    <strong>{title}</strong>
                    <small>{record || STATUSES[status].said}</small>
                  </span>
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
