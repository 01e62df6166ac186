import type { ComponentChildren } from "preact";
import type { Editing } from "./useDraft";

/** Forms that take no input while what was typed as text has yet to reach them. */
export function CaughtUp({ editing, children }: { editing: Editing; children: ComponentChildren }) {
  return (
    <fieldset class="caught-up" role="none" disabled={editing.behind === "table"}>
      {children}
    </fieldset>
  );
}
