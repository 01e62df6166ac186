import type { ComponentChildren } from "preact";
import type { Ending, View } from "../protocol";
import { Dialog, Prose } from "../ui/Dialog";
import { Rows } from "../ui/Rows";

export function StoryDialog(props: { view: View; begun: boolean; onClose: () => void }) {
  return (
    <Dialog title={props.view.title} kind="narration" onClose={props.onClose}>
      <Prose text={props.view.story} />
      <p class="goal">
        <span class="rubric">The heroes' goal</span>
        {props.view.goal}
      </p>
      <small>{props.view.note}</small>
      <div class="buttons">
        <button type="button" class="main" data-first onClick={props.onClose}>
          {props.begun ? "Back to the table" : "Begin"}
        </button>
      </div>
    </Dialog>
  );
}

interface EndingProps {
  ending: Ending;
  luck: ComponentChildren;
  /** The ways on from here. */
  children: ComponentChildren;
  onClose: () => void;
}

export function EndingDialog({ ending, luck, children, onClose }: EndingProps) {
  return (
    <Dialog title={ending.title} kind="narration" onClose={onClose}>
      <Prose text={ending.text} />
      <HeroResults ending={ending} kind="summary" />
      {luck}
      <div class="buttons pinned ways">
        {children}
        <button type="button" onClick={onClose}>
          See the board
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
