import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BalanceNews } from "../protocol";
import { Menu } from "../ui/fields";
import { _, ngettext, rich } from "../words";
import { Results } from "./Results";
import type { Testing } from "./useBalance";

const SIZES = [20, 100, 500, 2000];

interface Props {
  testing: Testing;
  /** Whether to draw the board in the results. */
  mapped: boolean;
  onStart(games: number): void;
  /** What to know before starting. */
  children: ComponentChildren;
}

export function Balance({ testing, mapped, onStart, children }: Props) {
  const [games, setGames] = useState("100");
  const { news, problem } = testing;
  const played = news?.report?.games ?? 0;
  const sizes = Object.fromEntries(SIZES.map((n) => [n, ngettext("{n} game", "{n} games", n)]));
  return (
    <div class="balance">
      {children}
      <p class="muted">
        {_("These are bots’ results, and people play differently. One test runs at a time.")}
      </p>
      <div class="buttons">
        <Menu name={_("How many games")} value={games} among={sizes} onChange={setGames} />
        <button
          type="button"
          class="main"
          onClick={() => (news?.running ? testing.stop() : onStart(Number(games)))}
        >
          {news?.running ? _("Stop") : _("Run the test")}
        </button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {news && (
        <p class="balance-progress">
          <progress aria-label={_("Games played")} value={played} max={news.games} />
          {progress(news, played)}
        </p>
      )}
      {news?.report && <Results report={news.report} mapped={mapped} onWatch={testing.watch} />}
    </div>
  );
}

function progress({ running, games }: BalanceNews, played: number): ComponentChildren {
  // A screen reader is told when the status changes, but not of every game.
  const status = (words: ComponentChildren) => <span role="status">{words}</span>;
  if (running)
    return rich("<status>Playing:</status> {played} of {games}", { status, played, games });
  if (played < games)
    return rich("<status>Stopped:</status> {played} of {games}", { status, played, games });
  return rich("<status>Finished:</status> {played} of {games}", { status, played, games });
}
