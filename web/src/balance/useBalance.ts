import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { addressOf, go } from "../navigation";
import type { BalanceNews, NewTable } from "../protocol";
import { _ } from "../words";

export interface Testing {
  news?: BalanceNews;
  problem: string;
  start(table: NewTable | Promise<NewTable>, games: number): Promise<boolean>;
  stop(): void;
  watch(game: number): void;
}

const POLL_MS = 500;

/** A balance test. It is stopped once nothing shows it. */
export function useBalance(): Testing {
  const [news, setNews] = useState<BalanceNews>();
  const [problem, setProblem] = useState("");
  const fail = (error: Error) => setProblem(error.message);
  const path = `/balance/${news?.id}`;

  useEffect(() => {
    if (!news?.running) return;
    let wanted = true;
    const poll = () =>
      call<BalanceNews>(path).then(
        (next) => wanted && setNews(next),
        (error: Error) => wanted && setNews({ ...news, running: false, problem: error.message }),
      );
    const timer = setTimeout(poll, POLL_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [news]);
  useEffect(() => {
    if (!news) return;
    return () => void call(`${path}/stop`, "POST").catch(() => {});
  }, [path]);

  return {
    news,
    problem: problem || (news?.problem ?? ""),
    async start(table, games) {
      setProblem("");
      try {
        setNews(await call<BalanceNews>("/balance", "POST", { table: await table, games }));
        return true;
      } catch (error) {
        fail(error as Error);
        return false;
      }
    },
    stop: () => void call<BalanceNews>(`${path}/stop`, "POST").then(setNews, fail),
    watch(game) {
      // A tab of its own keeps the results, and a browser allows one only during the click.
      const tab = window.open();
      tab?.document.body.append(_("Playing the game again…"));
      call<{ id: string }>(`${path}/tables/${game}`, "POST").then(
        ({ id }) => {
          const replay = `/table/${id}?replay`;
          if (tab) tab.location.replace(new URL(addressOf(replay), location.href));
          else go(replay);
        },
        (error: Error) => {
          tab?.close();
          fail(error);
        },
      );
    },
  };
}
