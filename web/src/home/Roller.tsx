import { useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../api";
import type { Listing, Throw } from "../protocol";
import { Dice } from "../ui/Dice";
import { Brand, Icon } from "../ui/Icon";
import { _, pgettext } from "../words";

const KEPT = 8;

/** Rolls on one of a game's tables, for people at a real board. */
export function Roller({ game, id }: { game: string; id: string }) {
  const games = useFetched<Listing[]>("/games");
  const table = games.value?.find((each) => each.id === game)?.roll_tables.find((t) => t.id === id);
  const [throws, setThrows] = useState<(Throw & { key: number })[]>([]);
  const [failure, setFailure] = useState("");
  const missing = games.value && !table ? _("There is no such table to roll on.") : "";
  useEffect(() => {
    if (table) document.title = `${table.title} · Underhall`;
  }, [table]);

  const roll = (place: string) =>
    call<Throw>(`/games/${game}/rolls/${id}/${place}`, "POST").then(
      (thrown) => {
        setFailure("");
        setThrows((old) => [{ ...thrown, key: (old[0]?.key ?? 0) + 1 }, ...old].slice(0, KEPT));
      },
      (error: Error) => setFailure(error.message),
    );

  return (
    <div class="home">
      <main class="roller">
        <Brand />
        <h1>{table?.title ?? pgettext("dice", "Roll")}</h1>
        <p class="muted">{table?.help}</p>
        <div class="buttons">
          {table?.places.map((place, index) => (
            <button
              key={place}
              type="button"
              class={index === 0 ? "main" : ""}
              onClick={() => roll(place)}
            >
              {table.labels[place] ?? place}
            </button>
          ))}
        </div>
        <p class="problem" role="alert">
          {failure || games.problem || missing}
        </p>
        <ol class="throws" aria-live="polite">
          {throws.map(({ key, name, icon, text, dice }) => (
            <li key={key}>
              <Icon icon={icon} />
              <div>
                <h2>
                  {name} <Dice dice={dice} />
                </h2>
                <p>{text}</p>
              </div>
            </li>
          ))}
        </ol>
      </main>
    </div>
  );
}
