import { useEffect } from "preact/hooks";
import { noteVisit } from "../access";
import type { Scene } from "../protocol";
import { Brand } from "../ui/Icon";
import { Handover, useHandover } from "./Handover";
import { TableScreen } from "./TableScreen";
import { type LiveTable, useTable } from "./useTable";

export function Table({ id }: { id: string }) {
  const table = useTable(id);
  const { scene } = table.stage;
  useEffect(() => {
    if (table.fatal) noteVisit(id);
  }, [table.fatal]);
  if (scene && !table.fatal) return <Opened table={table} scene={scene} />;
  return (
    <main class="notice">
      <Brand />
      <h1 class={table.fatal ? "problem" : "muted"}>
        {table.fatal ||
          (table.online ? "Lighting the torches…" : "Waiting for Underhall to answer…")}
      </h1>
      <a class="button" href="/">
        Back to the games
      </a>
    </main>
  );
}

function Opened({ table, scene }: { table: LiveTable; scene: Scene }) {
  const { covered, hero, lift } = useHandover(table, scene);
  if (covered) return <Handover table={table} hero={hero} onShow={lift} />;
  return <TableScreen live={table} present={scene} />;
}
