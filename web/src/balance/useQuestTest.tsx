import { useState } from "preact/hooks";
import { UNIT } from "../board/geometry";
import { _ } from "../words";
import type { Editing } from "../workshop/useDraft";
import { same } from "../workshop/values";
import { Balance } from "./Balance";
import { Heat } from "./Heat";
import { useBalance } from "./useBalance";

/** The editor's balance test: a panel for its inspector, and a layer for its canvas. */
export function useQuestTest(editing: Editing) {
  const testing = useBalance();
  const [tested, setTested] = useState<{ quest: Editing["table"] }>();
  const report = testing.news?.report;
  const stale = !!report && !same(tested?.quest, editing.table);
  const start = async (games: number) => {
    const table = editing.flush().then((work) => ({ game: editing.draft.game, work }));
    if (await testing.start(table, games)) setTested({ quest: editing.table });
  };
  return {
    panel: (
      <Balance testing={testing} mapped={false} onStart={start}>
        <h2>{_("Test balance")}</h2>
        {stale && (
          <p class="goal-note" role="status">
            <strong>{_("Out of date.")}</strong> {_("The quest has changed since this test.")}
          </p>
        )}
      </Balance>
    ),
    layer: report && (
      <g class={stale ? "heat-layer stale" : "heat-layer"}>
        <g transform={`scale(${UNIT})`}>
          <Heat spots={report.charts[0]?.spots ?? []} />
        </g>
        {stale && (
          <text x={8} y={UNIT / 2}>
            {_("The test is out of date")}
          </text>
        )}
      </g>
    ),
  };
}
