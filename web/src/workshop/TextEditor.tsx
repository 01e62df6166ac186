import { useEffect } from "preact/hooks";
import { _ } from "../words";
import type { Editing } from "./useDraft";

export function TextEditor({ editing }: { editing: Editing }) {
  const behind = editing.textIsBehind;
  useEffect(() => {
    if (behind) editing.saveNow();
  }, [behind]);
  return (
    <textarea
      class="source"
      aria-label={_("The file as text")}
      spellcheck={false}
      wrap="off"
      readOnly={behind}
      aria-busy={behind}
      value={editing.text}
      onBlur={editing.saveNow}
      onInput={({ currentTarget: box }) => editing.change(box.value, { run: box })}
    />
  );
}

/** Selects a line of the text, if the text is on show. */
export function showLine(line: number): boolean {
  const box = document.querySelector<HTMLTextAreaElement>("textarea.source");
  if (!box) return false;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
  return true;
}
