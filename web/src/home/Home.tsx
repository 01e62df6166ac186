import { useEffect, useState } from "preact/hooks";
import { noteHosting } from "../access";
import { CAMPAIGN, call, loadSave, startTable, useFetched } from "../api";
import { RulesDialog } from "../dialogs/RulesDialog";
import type { Honour, Listing, TableCard } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { Icon, Portrait } from "../ui/Icon";
import { Honours } from "./Honours";
import { Setup } from "./Setup";
import { TableRow } from "./TableRow";
import { Visitor } from "./Visitor";

const PORTRAITS = 7;

export function Home() {
  const games = useFetched<Listing[]>("/games");
  const tables = useFetched<TableCard[]>("/tables");
  const honours = useFetched<Honour[]>("/honours").value ?? [];
  const [failure, setFailure] = useState("");
  const fail = (error: Error) => setFailure(error.message);
  const problem = failure || games.problem || tables.problem;

  const remove = (id: string) =>
    call(`/tables/${id}`, "DELETE").then(
      () => tables.setValue(tables.value?.filter((table) => table.id !== id)),
      fail,
    );

  useEffect(() => void (tables.value && noteHosting()), [tables.value]);
  if (tables.forbidden) return <Visitor />;

  return (
    <div class="home">
      <header class="banner">
        <Icon icon="torch" />
        <h1>Underhall</h1>
        <p>Classic dungeon crawls, with a dungeon master who is always free tonight.</p>
      </header>
      <main>
        {problem && (
          <p class="problem banner-problem" role="alert">
            {problem}
          </p>
        )}
        <section class="games" aria-label="Games">
          {games.value?.map((game) => (
            <GameBox key={game.id} game={game} honours={honours} onFail={fail} />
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
      </main>
      <footer>
        Unofficial, and free under the MIT licence. Icons by Lorc, Delapouite and others at
        game-icons.net (CC BY 3.0).
      </footer>
    </div>
  );
}

function GameBox(props: { game: Listing; honours: Honour[]; onFail: (error: Error) => void }) {
  const { game, honours, onFail } = props;
  // The ending of a game links here to set up the one that follows it.
  const linked = new URLSearchParams(location.search).get(game.id) ?? undefined;
  const [open, setOpen] = useState<"setup" | "rules" | undefined>(linked ? "setup" : undefined);
  const [starting, setStarting] = useState(false);
  const close = () => setOpen(undefined);
  const play = (scenario?: string) => {
    setStarting(true);
    startTable({ game: game.id, scenario })
      .catch(onFail)
      .finally(() => setStarting(false));
  };
  const [first] = game.scenarios;
  const campaign = game.scenarios.find(({ id }) => id === CAMPAIGN);
  return (
    <article class="game-box" data-game={game.id}>
      <div class="game-art">
        <Icon icon={game.icon} />
        <span class="game-party">
          {game.heroes.slice(0, PORTRAITS).map((hero) => (
            <Portrait key={hero.id} icon={hero.icon} colour={hero.colour} />
          ))}
        </span>
      </div>
      <div class="game-words">
        <h2>{game.title}</h2>
        <p>{game.summary}</p>
        <p class="muted">
          <strong>{first?.title}.</strong> {first?.summary}
        </p>
        {campaign && (
          <p class="muted">
            <strong>{campaign.title}.</strong> {campaign.summary}
          </p>
        )}
        {game.honours && <Honours game={game} honours={honours} />}
        <div class="buttons">
          <button type="button" class="main" disabled={starting} onClick={() => play()}>
            Play now
          </button>
          {campaign && (
            <button type="button" disabled={starting} onClick={() => play(CAMPAIGN)}>
              Start the campaign
            </button>
          )}
          <button type="button" onClick={() => setOpen("setup")}>
            Set up
          </button>
          <button type="button" onClick={() => setOpen("rules")}>
            Rules
          </button>
          {game.roll_tables.map(({ id, title }) => (
            <a key={id} class="button" href={`/roll/${game.id}/${id}`}>
              {title}
            </a>
          ))}
        </div>
      </div>
      {open === "setup" && <Setup game={game} first={linked} onClose={close} />}
      {open === "rules" && <RulesDialog game={game.id} onClose={close} />}
    </article>
  );
}
