/** The ending of a game links to the next set-up with its dice, its seats and its options. */

import type { Listing, Option, Settings } from "../protocol";
import { PLAYERS } from "../ui/fields";

const query = new URLSearchParams(location.search);

const pairs = (name: string): Record<string, string> =>
  Object.fromEntries(query.getAll(name).map((pair) => pair.split(":")));

export function linkedDice(): Settings["dice"] {
  const dice = query.get("dice");
  return dice === "people" || dice === "all" ? dice : "engine";
}

export const linkedSeats = () =>
  Object.fromEntries(Object.entries(pairs("seat")).filter(([, who]) => who in PLAYERS));

export function linkedOptions(game: Listing): Record<string, Option["default"]> {
  const linked = pairs("option");
  return Object.fromEntries(
    game.options.flatMap(({ id, values }) =>
      values.filter((value) => String(value) === linked[id]).map((value) => [id, value]),
    ),
  );
}
