import { useLayoutEffect } from "preact/hooks";
import { Brand } from "../ui/Icon";
import { _ } from "../words";
import { BoxEditor } from "./box/BoxEditor";
import { CampaignEditor } from "./CampaignEditor";
import { Findings } from "./Findings";
import { QuestEditor } from "./quest/QuestEditor";
import { TextEditor } from "./TextEditor";
import { useDraft } from "./useDraft";
import { WorkBar } from "./WorkBar";

/** The page on which one of the user's files is edited. */
export function Workshop({ id }: { id: string }) {
  const editing = useDraft(id);
  const open = editing.draft ? editing : undefined;
  // A plain effect runs late, and a key pressed meanwhile would undo from the step before.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) open?.redo?.();
      else open?.undo?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (!open) {
    return (
      <main class="notice">
        <Brand />
        <h1 class={editing.problem ? "problem" : "muted"}>
          {editing.problem || _("Unrolling the map…")}
        </h1>
      </main>
    );
  }
  const Editor = { quest: QuestEditor, campaign: CampaignEditor, box: BoxEditor }[open.draft.kind];
  const asText = (
    <main class="workbench plain">
      <Findings draft={open.draft} asText />
      <TextEditor editing={open} />
    </main>
  );
  return (
    <div class="workshop" data-saved={open.saved}>
      <WorkBar editing={open} />
      <Editor key={open.draft.game} editing={open} asText={asText} />
    </div>
  );
}
