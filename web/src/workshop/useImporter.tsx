import { useState } from "preact/hooks";
import { call } from "../api";
import { newId } from "../ids";
import type { Added } from "../protocol";
import { _ } from "../words";
import { Imported } from "./Imported";
import { Warnings } from "./Warnings";

/** Such a map is refused by its name. With its picture it may be too large to be sent at all. */
const OTHER_MAP = /\.(tmx|tmj|uvtt|dd2vtt|df2vtt)$/i;
const emptied = (file: File) => (OTHER_MAP.test(file.name) ? new File([], file.name) : file);

interface Answer extends Added {
  files: File[];
  intent: string;
}

/** Imports files together, so that a campaign finds its quests, and asks before a box is changed. */
export function useImporter(onChange: () => void, onFail: (error: Error) => void) {
  const [answer, setAnswer] = useState<Answer>();
  const [busy, setBusy] = useState(false);
  const close = () => setAnswer(undefined);
  const takeIn = async (given: File[], prefer = "", intent = newId()) => {
    const files = given.map(emptied);
    const query = new URLSearchParams({ intent });
    if (prefer) query.set("prefer", prefer);
    for (const { name, size } of files) {
      query.append("name", name.slice(-100));
      query.append("size", String(size));
    }
    setBusy(true);
    try {
      const added = await call<Added>(`/imports?${query}`, "POST", new File(files, ""));
      setAnswer({ ...added, files, intent });
      onChange();
    } catch (error) {
      close();
      onFail(error as Error);
    }
    setBusy(false);
  };
  if (!answer) return { takeIn, busy, dialog: null };
  if (!answer.clashes.length)
    return { takeIn, busy, dialog: <Imported added={answer} onClose={close} /> };
  const choose = (prefer: string) => takeIn(answer.files, prefer, answer.intent);
  return { takeIn, busy, dialog: <Clashes added={answer} onChoose={choose} onClose={close} /> };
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
