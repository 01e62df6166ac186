import { useState } from "preact/hooks";
import { DM, PERSON } from "../api";
import { seatsPlayed } from "../friends/group";
import type { Scene, Seat } from "../protocol";
import { read, write } from "../storage";
import { onFirstClick } from "../ui/clicks";
import { Icon } from "../ui/Icon";
import { _ } from "../words";
import type { LiveTable } from "./useTable";

function masterAlone(scene: Scene): boolean {
  const seats = seatsPlayed(scene);
  return seats.length === 1 && seats[0]?.id === DM;
}

/** A dungeon master who sits alone sees every secret. If a hero was played at this screen, that
 * player may still be looking, so nothing is drawn until the dungeon master says so. */
export function useHandover({ id, news }: LiveTable, shown: Scene) {
  const key = `hero-here.${id}`;
  const [hero, setHero] = useState(() => read(key, "sessionStorage"));
  const remember = (seat: string) => {
    write(key, seat, "sessionStorage");
    setHero(seat);
  };
  const latest = news.scene ?? shown;
  const playing = seatsPlayed(latest).find((seat) => seat.id !== DM);
  if (playing && playing.id !== hero) remember(playing.id);
  const covered = !!hero && (masterAlone(latest) || masterAlone(shown));
  return {
    covered,
    hero: latest.company.seats.find((seat) => seat.id === hero && seat.player !== PERSON),
    uncover: () => remember(""),
  };
}

/** A page and not a dialog, which Escape or Back could close. */
export function Handover(props: { table: LiveTable; hero?: Seat; onShow: () => void }) {
  const { table, hero, onShow } = props;
  return (
    <main class="notice handover">
      <Icon icon="overlord-helm" />
      <h1>{_("Heroes, look away")}</h1>
      <p>
        {_("Only the dungeon master plays at this screen now, so the whole map will stay on show.")}
      </p>
      <div class="buttons">
        <button type="button" class="main" onClick={onFirstClick(onShow)}>
          {_("I am the dungeon master")}
        </button>
        {hero && (
          <button
            type="button"
            onClick={() => table.send({ kind: "sit", seat: hero.id, player: PERSON })}
          >
            {_("Go back to playing {hero}", { hero: hero.name })}
          </button>
        )}
      </div>
      <p class="problem" role="alert">
        {table.refusal}
      </p>
    </main>
  );
}
