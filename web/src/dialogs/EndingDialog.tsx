import type { ComponentChildren } from "preact";
import type { Ending } from "../protocol";
import { Dialog, Prose } from "../ui/Dialog";
import { Rows } from "../ui/Rows";
import { _ } from "../words";

interface Props {
  ending: Ending;
  offer: ComponentChildren;
  luck: ComponentChildren;
  /** The buttons that lead on from here. */
  children: ComponentChildren;
  onClose: () => void;
}

export function EndingDialog({ ending, offer, luck, children, onClose }: Props) {
  return (
    <Dialog title={ending.title} kind="narration" onClose={onClose}>
      <Prose text={ending.text} />
      <HeroResults ending={ending} kind="summary" />
      {offer}
      {luck}
      <div class="buttons pinned ways">
        {children}
        <button type="button" onClick={onClose}>
          {_("See the board")}
        </button>
      </div>
    </Dialog>
  );
}

export function HeroResults({
  ending: { columns, rows },
  kind = "",
}: {
  ending: Ending;
  kind?: string;
}) {
  return (
    <table class={`hero-results ${kind}`}>
      <Rows columns={columns} rows={rows} />
    </table>
  );
}
