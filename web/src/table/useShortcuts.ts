import { useLayoutEffect } from "preact/hooks";
import type { LiveTable } from "./useTable";

export function useShortcuts(table: LiveTable, enabled: boolean): void {
  useLayoutEffect(() => {
    if (!enabled) return;
    const main = table.choicesFor("").find((choice) => choice.weight === "main");
    const actions: Record<string, () => void> = {
      b: () => document.querySelector<SVGElement>(".board > svg")?.focus(),
      e: () => main && table.choose(main),
      u: table.undo,
      h: table.askHint,
      s: table.skip,
    };
    const onKey = (event: KeyboardEvent) => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!modified && !event.repeat) actions[event.key.toLowerCase()]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
