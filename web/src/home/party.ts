/** Who goes, and who plays them, as Set up changes it. */

import { BOT, DM, FRIEND, PERSON } from "../api";
import type { Before, Listing, Scenario } from "../protocol";

export interface Member {
  hero: string;
  player: string;
}

/** A scenario's own party. Guests who come along from another game get seats in it. */
export function usualParty(game: Listing, scenario?: Scenario, before?: Before): Member[] {
  return (scenario?.party ?? []).map((hero, n) => {
    if (n === 0) return { hero, player: PERSON };
    if (n <= (before?.seated_guests ?? 0)) return { hero, player: FRIEND };
    return { hero, player: game.rivals ? BOT : PERSON };
  });
}

export const partyOf = (before: Before): Member[] =>
  Object.entries(before.seats)
    .filter(([seat]) => seat !== DM)
    .map(([hero, player]) => ({ hero, player }));

/** In a full party, the new hero replaces the first; or among rivals, the user's own. */
export function withHero(game: Listing, party: Member[], hero: string, most: number): Member[] {
  const mine = party.find(({ player }) => player === PERSON);
  if (party.length < most) return [...party, { hero, player: game.rivals && mine ? BOT : PERSON }];
  const leaving = game.rivals && mine ? mine : party[0];
  return [...party.filter((each) => each !== leaving), { hero, player: leaving?.player ?? PERSON }];
}

/** Cut down to size. A bot's hero stays at home before a person's does. */
export function atMost(party: Member[], most: number): Member[] {
  const people = party.filter(({ player }) => player === PERSON || player === FRIEND);
  const going = [...new Set([...people, ...party])].slice(0, most);
  return party.filter((member) => going.includes(member));
}
