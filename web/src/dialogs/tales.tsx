import type { ComponentChildren } from "preact";
import type { Ending, View } from "../protocol";
import { Dialog, Prose } from "../ui/Dialog";
import { Rows } from "../ui/Rows";

export function StoryDialog(props: { view: View; begun: boolean; onClose: () => void }) {
  return (
    <Dialog title={props.view.title} kind="tale" onClose={props.onClose}>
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
  fortunes: ComponentChildren;
  /** The ways on from here. */
  children: ComponentChildren;
  onClose: () => void;
}

export function EndingDialog({ ending, fortunes, children, onClose }: EndingProps) {
  return (
    <Dialog title={ending.title} kind="tale" onClose={onClose}>
      <Prose text={ending.text} />
      <Deeds ending={ending} kind="summary" />
      {fortunes}
      <div class="buttons pinned ways">
        {children}
        <button type="button" onClick={onClose}>
          See the board
        </button>
      </div>
    </Dialog>
  );
}

export function Deeds({ ending: { columns, rows }, kind = "" }: { ending: Ending; kind?: string }) {
  return (
    <table class={`deeds ${kind}`}>
      <Rows columns={columns} rows={rows} />
    </table>
  );
}
