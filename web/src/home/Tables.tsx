import { useState } from "preact/hooks";
import { call, loadSave } from "../api";
import type { Listing, Seat, TableCard, TablePage } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { _ } from "../words";
import { SeatsDialog } from "./SeatsDialog";
import { TableRow } from "./TableRow";

interface Props {
  first: TablePage;
  games: Listing[];
  onChange: () => void;
  onFail: (error: Error) => void;
}

/** The user's tables, the latest first and a page at a time. */
export function Tables({ first, games, onChange, onFail }: Props) {
  const [older, setOlder] = useState<TableCard[]>([]);
  const [loading, setLoading] = useState<{ file: File; seats: Seat[] }>();
  const byId = new Map([...first.tables, ...older].map((each) => [each.id, each]));
  const tables = [...byId.values()];

  const showOlder = () =>
    call<TablePage>(`/tables?skip=${tables.length}`).then(
      (page) => setOlder([...tables, ...page.tables]),
      onFail,
    );
  const remove = (id: string) =>
    call(`/tables/${id}`, "DELETE").then(() => {
      setOlder((old) => old.filter((each) => each.id !== id));
      onChange();
    }, onFail);
  const load = (file: File) =>
    loadSave(file).then((seats) => seats && setLoading({ file, seats }), onFail);

  return (
    <section>
      <div class="section-head">
        <h2 class="rubric">{tables.length ? _("Your tables") : _("No tables yet")}</h2>
        <FileButton accept=".json" onFile={load}>
          {_("Load a save")}
        </FileButton>
      </div>
      <ul class="tables">
        {tables.map((table) => (
          <TableRow
            key={table.id}
            table={table}
            game={games.find((game) => game.id === table.game)}
            onDelete={() => remove(table.id)}
            onFail={onFail}
          />
        ))}
      </ul>
      {tables.length < first.total && (
        <button type="button" class="older" onClick={showOlder}>
          {_("Show older tables ({n})", { n: first.total - tables.length })}
        </button>
      )}
      {loading && (
        <SeatsDialog
          seats={loading.seats}
          onLoad={(players) => loadSave(loading.file, players)}
          onClose={() => setLoading(undefined)}
        />
      )}
    </section>
  );
}
