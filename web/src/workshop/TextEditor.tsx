import { useEffect } from "preact/hooks";
import type { Editing } from "./useDraft";

export function TextEditor({ editing }: { editing: Editing }) {
  const behind = editing.behind === "text";
  useEffect(() => void (behind && editing.hurry()), [behind]);
  return (
    <textarea
      class="source"
      aria-label="The file as text"
      spellcheck={false}
      wrap="off"
      readOnly={behind}
      aria-busy={behind}
      value={editing.text}
      onBlur={editing.hurry}
      onInput={({ currentTarget: box }) => editing.change(box.value, box)}
    />
  );
}

/** Selects a line of the text, if the text is on show. */
export function showLine(line: number): boolean {
  const box = document.querySelector<HTMLTextAreaElement>("textarea.source");
  if (!box) return false;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
  return true;
}
