import { useLayoutEffect } from "preact/hooks";

/** Letters that work wherever the focus is, except in a dialog or a text box. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const typing = (event.target as Element).matches("input[type=text]");
      if (modified || typing || event.repeat || document.querySelector("dialog[open]")) return;
      actions[event.key.toLowerCase()]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
