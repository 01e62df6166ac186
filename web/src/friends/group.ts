import { FREE, HOST, isGuest, PERSON } from "../api";
import type { Company, Scene, Seat } from "../protocol";
import type { LiveTable } from "../table/useTable";

/** Who is at the table now, as seen by the person at this screen. */
export interface Group extends Company {
  you: string;
  hosting: boolean;
  /** The host or a guest, and not an onlooker. */
  joined: boolean;
  /** Anyone but the host has a seat, or may take one. */
  shared: boolean;
  /** The seats that this person holds, also those that a bot is minding. */
  held: Seat[];
  /** Of those, the ones that this person plays. */
  played: string[];
}

export function groupOf({ news }: LiveTable, shown: Scene): Group {
  const { you } = news.scene ?? shown;
  const company = news.company ?? shown.company;
  const held = company.seats.filter((seat) => seat.holder === you);
  return {
    ...company,
    you,
    hosting: you === HOST,
    joined: you === HOST || isGuest(you),
    shared: company.people.length > 1 || company.seats.some((seat) => seat.holder !== HOST),
    held,
    played: held.filter((seat) => seat.player === PERSON).map((seat) => seat.id),
  };
}

export const isFree = (seat: Seat) => seat.holder === FREE && seat.player === PERSON;

/** Who plays a seat, in a word or two. */
export function playerName({ seats, people, you }: Group, id: string): string {
  const seat = seats.find((each) => each.id === id);
  const person = people.find((each) => each.id === seat?.holder);
  if (seat?.player !== PERSON) return "bot";
  if (!person) return "free seat";
  return person.id === you ? "you" : person.name + (person.present ? "" : " (away)");
}
