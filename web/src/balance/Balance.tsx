import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Menu } from "../ui/fields";
import { Results } from "./Results";
import type { Testing } from "./useBalance";

const SIZES = { 20: "20 games", 100: "100 games", 500: "500 games", 2000: "2,000 games" };

interface Props {
  testing: Testing;
  mapped: boolean;
  onStart(games: number): void;
  /** What to know before starting. */
  children: ComponentChildren;
}

export function Balance({ testing, mapped, onStart, children }: Props) {
  const [games, setGames] = useState("100");
  const { news, problem } = testing;
  const played = news?.report?.games ?? 0;
  const ending = played < (news?.games ?? 0) ? "Stopped" : "Finished";
  return (
    <div class="balance">
      {children}
      <p class="muted">
        These are bots’ results, and people play differently. One test runs at a time.
      </p>
      <div class="buttons">
        <Menu name="How many games" value={games} among={SIZES} onChange={setGames} />
        <button
          type="button"
          class="main"
          onClick={() => (news?.running ? testing.stop() : onStart(Number(games)))}
        >
          {news?.running ? "Stop" : "Run the test"}
        </button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {news && (
        <p class="balance-progress">
          <progress aria-label="Games played" value={played} max={news.games} />
          <span role="status">{news.running ? "Playing" : ending}:</span> {played} of {news.games}
        </p>
      )}
      {news?.report && <Results report={news.report} mapped={mapped} onWatch={testing.watch} />}
    </div>
  );
}
