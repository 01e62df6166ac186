import { useState } from "preact/hooks";
import { call } from "../api";
import { newId } from "../ids";
import { addressOf } from "../navigation";
import type { Added } from "../protocol";
import { _ } from "../words";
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
    const query = new URLSearchParams({ intent });
    if (prefer) query.set("prefer", prefer);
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
  if (!answer) return { takeIn, dialog: null };
  if (!answer.clashes.length)
    return { takeIn, dialog: <Imported added={answer} onClose={close} /> };
  const choose = (prefer: string) => takeIn(answer.files, prefer, answer.intent);
  return { takeIn, dialog: <Clashes added={answer} onChoose={choose} onClose={close} /> };
}

interface Props {
  added: Added;
  onClose: () => void;
}

function Clashes({ added, onChoose, onClose }: Props & { onChoose: (prefer: string) => void }) {
  return (
    <Warnings
      title={_("This would change your box")}
      lead={_("Nothing has been imported yet. These cards differ from those that you play with.")}
      warnings={added.clashes}
      onClose={onClose}
    >
      <button type="button" onClick={() => onChoose("theirs")}>
        {_("Use theirs")}
      </button>
      <button type="button" class="main" data-first onClick={() => onChoose("mine")}>
        {_("Keep mine")}
      </button>
    </Warnings>
  );
}

function Imported({ added, onClose }: Props) {
  const refusals = added.refusals.map((cause) => _("Not imported: {cause}", { cause }));
  return (
    <Warnings title={_("Imported")} warnings={[...refusals, ...added.warnings]} onClose={onClose}>
      {added.id && (
        <a class="button main" href={addressOf(editorLink(added.id))} data-first>
          {_("Open it in the editor")}
        </a>
      )}
    </Warnings>
  );
}
