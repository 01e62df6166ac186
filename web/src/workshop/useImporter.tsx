import { useState } from "preact/hooks";
import { call } from "../api";
import { newId } from "../ids";
import type { Added } from "../protocol";
import { editorLink } from "./useDraft";
import { Warnings } from "./Warnings";

interface Answer extends Added {
  files: File[];
  intent: string;
}

/** Imports files together, so that a campaign finds its quests, and asks before a box is changed. */
export function useImporter(onChange: () => void, onFail: (error: Error) => void) {
  const [answer, setAnswer] = useState<Answer>();
  const close = () => setAnswer(undefined);
  const takeIn = async (files: File[], prefer = "", intent = newId()) => {
    const query = new URLSearchParams({ intent, ...(prefer && { prefer }) });
    for (const { name, size } of files) {
      query.append("name", name.slice(-100));
      query.append("size", String(size));
    }
    try {
      const added = await call<Added>(`/imports?${query}`, "POST", new File(files, ""));
      setAnswer({ ...added, files, intent });
      onChange();
    } catch (error) {
      close();
      onFail(error as Error);
    }
  };
  const choose = (prefer: string) => () => answer && takeIn(answer.files, prefer, answer.intent);
  const dialog = answer?.clashes?.length ? (
    <Warnings
      key="clashes"
      title="This would change your box"
      lead="Nothing has been imported yet. These cards differ from those that you play with."
      warnings={answer.clashes}
      onClose={close}
    >
      <button type="button" onClick={choose("theirs")}>
        Use theirs
      </button>
      <button type="button" class="main" data-first onClick={choose("mine")}>
        Keep mine
      </button>
    </Warnings>
  ) : (
    answer && (
      <Warnings
        key="imported"
        title="Imported"
        warnings={[
          ...(answer.refusals ?? []).map((each) => `Not imported: ${each}`),
          ...(answer.warnings ?? []),
        ]}
        onClose={close}
      >
        {answer.id && (
          <a class="button main" href={editorLink(answer.id)} data-first>
            Open it in the editor
          </a>
        )}
      </Warnings>
    )
  );
  return { takeIn, dialog };
}
