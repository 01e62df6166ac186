import type { Duel, Duellist } from "../protocol";
import { Dice } from "../ui/Dice";
import { Icon, Portrait } from "../ui/Icon";
import { Pips } from "./Sheets";

/** A fight, over the board: two sides, their decks, and the chance of winning. */
export function DuelScene({ duel }: { duel: Duel }) {
  return (
    <section class="duel" aria-label="The fight">
      <div class="duellists">
        {duel.sides.map((side) => (
          <Side key={side.name} side={side} />
        ))}
      </div>
      <p class="verdict" role="status">
        {duel.verdict}
      </p>
    </section>
  );
}

function Side({ side }: { side: Duellist }) {
  const latest = side.played.at(-1);
  return (
    <div class={`duellist ${side.health.value ? "" : "out"}`}>
      <span key={side.health.value} class={side.health.value < side.health.most ? "reeling" : ""}>
        <Portrait icon={side.icon} colour={side.colour} />
      </span>
      <h2>{side.name}</h2>
      <p class="scores">
        {side.stats.map((stat) => (
          <span key={stat.label} class="stat">
            <Icon icon={stat.icon} />
            {stat.label} {stat.value}
          </span>
        ))}
      </p>
      <Pips meter={side.health} />
      <div class="decks">
        <span class={`deck ${side.unplayed.length ? "" : "empty"}`}>
          <Icon icon={side.icon} />
        </span>
        <span class="played">{latest && <Dice key={side.played.length} dice={[latest]} />}</span>
      </div>
      <p class="left">
        <small>{side.unplayed.length ? "Still in the deck" : "The deck will be shuffled"}</small>
        <Dice dice={side.unplayed} />
      </p>
    </div>
  );
}
