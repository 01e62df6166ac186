import type { ComponentChildren } from "preact";
import type { Point } from "../board/geometry";
import type { Choice, View } from "../protocol";
import { ChoiceList } from "../ui/ChoiceList";
import { Icon } from "../ui/Icon";
import type { LiveTable } from "./useTable";

/** With more places than this to go to, the map is a better way to pick one than a list. */
const PLACES_LISTED = 6;

interface Props {
  table: LiveTable;
  view: View;
  onMap: () => void;
  /** The player's sheets. */
  children: ComponentChildren;
}

/** A phone beside a big screen: the player's choices as a list, and their sheet. */
export function Handheld({ table, view, onMap, children }: Props) {
  const choices = table.asked?.choices.filter((choice) => choice.target) ?? [];
  const places = choices.filter((choice) => pointOf(choice.target));
  const listed = places.length > PLACES_LISTED ? [] : places;
  const groups = new Map<string, { title: string; choices: Choice[] }>();
  for (const choice of choices) {
    const title = heading(view, choice.target);
    // On the board, a piece may also stand for the place that it covers.
    const shown = places.includes(choice)
      ? listed.includes(choice)
      : !listed.some((place) => place.option === choice.option && place.label === choice.label);
    if (!title || !shown) continue;
    const group = groups.get(choice.target) ?? { title, choices: [] };
    groups.set(choice.target, { title, choices: [...group.choices, choice] });
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="in-hand" aria-label="Your sheet and choices" tabIndex={0}>
      {children}
      <button type="button" class={places.length > listed.length ? "legal" : ""} onClick={onMap}>
        <Icon icon="treasure-map" />
        {places.length > listed.length ? "Pick a place on the map" : "Show the map"}
      </button>
      {[...groups].map(([target, group]) => (
        <div key={target} class="aimed" data-aim={target}>
          <h2 class="rubric">{group.title}</h2>
          <ChoiceList choices={group.choices} onChoose={table.choose} />
        </div>
      ))}
    </section>
  );
}

/** The sheet that is to play, if it is among these seats, and otherwise all of theirs. */
export function sheetsInHand({ prompt, sheets }: View, seats: string[]): string[] {
  const held = sheets.map(({ seat }) => seat).filter((seat) => seats.includes(seat));
  return prompt && held.includes(prompt.seat) ? [prompt.seat] : held;
}

/** A tile is laid on the map, and a dungeon master with nothing to choose has no sheet to show. */
export function needsMap({ prompt }: View, sheets: string[]): boolean {
  const choices = prompt?.choices ?? [];
  return (
    choices.some(({ tile }) => tile) || !(sheets.length || choices.some(({ target }) => target))
  );
}

function pointOf(target: string): Point | undefined {
  const [, x, y] = target.match(/^(-?\d+),(-?\d+)$/) ?? [];
  return x && y ? [Number(x), Number(y)] : undefined;
}

/** What a target is and where to find it on the big screen. None for a card, which is on a sheet. */
function heading({ board, pieces }: View, target: string): string {
  const piece = pieces.find(({ id }) => id === target);
  const door = board.kind === "squares" ? board.doors.find(({ id }) => id === target) : undefined;
  const at = piece?.at ?? door?.start ?? pointOf(target);
  if (!at) return "";
  const space = board.kind === "land" && board.spaces.find((each) => `${each.at}` === `${at}`);
  const from = pieces.find(({ active }) => active)?.at;
  const where = space ? space.label : from && bearing(from, at);
  const health = piece?.health && `${piece.health.value}/${piece.health.most}`;
  return (
    [piece?.card.name ?? (door && "Door"), health, where].filter(Boolean).join(" · ") || target
  );
}

function bearing([x, y]: Point, [toX, toY]: Point): string {
  const ways = [
    toX !== x && `${Math.abs(toX - x)} ${toX > x ? "right" : "left"}`,
    toY !== y && `${Math.abs(toY - y)} ${toY > y ? "down" : "up"}`,
  ];
  return ways.filter(Boolean).join(", ") || "here";
}
