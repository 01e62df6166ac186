import { useEffect, useState } from "preact/hooks";
import { noteHosting } from "../access";
import { call, loadSave, useFetched } from "../api";
import type { Honour, Listing, TableCard, Work } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { GameBox } from "./GameBox";
import { Shelf } from "./Shelf";
import { TableRow } from "./TableRow";
import { Visitor } from "./Visitor";

export function Home() {
  const games = useFetched<Listing[]>("/games");
  const tables = useFetched<TableCard[]>("/tables");
  const works = useFetched<Work[]>("/works");
  const honours = useFetched<Honour[]>("/honours").value ?? [];
  const [failure, setFailure] = useState("");
  const fail = (error: Error) => setFailure(error.message);
  const problem = failure || games.problem || tables.problem;

  // The list of tables is below the games, and off the first screen.
  const latest = tables.value?.find((table) => !table.over && !table.problem);

  const remove = (id: string) => call(`/tables/${id}`, "DELETE").then(tables.refresh, fail);

  useEffect(() => void (tables.value && noteHosting()), [tables.value]);
  if (tables.forbidden) return <Visitor />;

  return (
    <div class="home">
      <header class="banner">
        <Icon icon="torch" />
        <h1>Underhall</h1>
        <p>Classic dungeon crawls, with a dungeon master who is always free tonight.</p>
        {latest && (
          <a class="button carry-on" href={`/table/${latest.id}`}>
            Back to {latest.title}
          </a>
        )}
      </header>
      <main>
        {problem && (
          <p class="problem banner-problem" role="alert">
            {problem}
          </p>
        )}
        <section class="games" aria-label="Games">
          {games.value?.map((game) => (
            <GameBox
              key={game.id}
              game={game}
              honours={honours}
              works={works.value?.filter((work) => work.game === game.id) ?? []}
              onFail={fail}
            />
          ))}
        </section>
        {tables.value && (
          <section>
            <div class="shelf-head">
              <h2 class="rubric">{tables.value.length ? "Your tables" : "No tables yet"}</h2>
              <FileButton accept=".json" onFile={(file) => loadSave(file).catch(fail)}>
                Load a save
              </FileButton>
            </div>
            <ul class="tables">
              {tables.value.map((table) => (
                <TableRow
                  key={table.id}
                  table={table}
                  game={games.value?.find((game) => game.id === table.game)}
                  onDelete={() => remove(table.id)}
                  onFail={fail}
                />
              ))}
            </ul>
          </section>
        )}
        {works.value && games.value && (
          <Shelf works={works.value} games={games.value} onChange={works.refresh} onFail={fail} />
        )}
      </main>
      <footer>
        Unofficial, and free under the MIT licence. Icons by Lorc, Delapouite and others at
        game-icons.net (CC BY 3.0).
      </footer>
    </div>
  );
}
