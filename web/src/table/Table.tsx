import { useEffect } from "preact/hooks";
import { noteVisit } from "../access";
import { Brand } from "../ui/Icon";
import { Seated } from "./Seated";
import { useTable } from "./useTable";

export function Table({ id }: { id: string }) {
  const table = useTable(id);
  const { scene } = table.stage;
  useEffect(() => {
    if (table.fatal) noteVisit(id);
  }, [table.fatal]);
  if (scene && !table.fatal) return <Seated live={table} present={scene} />;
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
