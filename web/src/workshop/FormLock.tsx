import type { ComponentChildren } from "preact";
import type { Editing } from "./useDraft";

/** Forms that take no input while what was typed as text has yet to reach them. */
export function FormLock({ editing, children }: { editing: Editing; children: ComponentChildren }) {
  return (
    <fieldset class="form-lock" role="none" disabled={editing.tableIsBehind}>
      {children}
    </fieldset>
  );
}
