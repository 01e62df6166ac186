import { FREE, HOST, isGuest, PERSON } from "../api";
import type { Company, Scene, Seat } from "../protocol";
import { _, ngettext, pgettext } from "../words";

/** Who is at the table now, as seen by the person at this screen. */
export interface Group extends Company {
  you: string;
  hosting: boolean;
  /** The host or a guest, and not an onlooker. */
  joined: boolean;
  /** Anyone but the host has a seat, or may take one. */
  shared: boolean;
  /** The seats that this person holds, also those that a bot plays for now. */
  held: Seat[];
  /** Of those, the ones that this person plays. */
  played: string[];
}

/** `news` is the latest from the server, which may be ahead of the scene on show. */
export function groupOf(news: { scene?: Scene; company?: Company }, shown: Scene): Group {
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

/** The seats that the person at this screen plays. */
export const seatsPlayed = ({ company, you }: Scene) =>
  company.seats.filter((seat) => seat.holder === you && seat.player === PERSON);

export const isFree = (seat: Seat) => seat.holder === FREE && seat.player === PERSON;

/** Who plays a seat, in a word or two. */
export function playerName({ seats, people, you }: Group, id: string): string {
  const seat = seats.find((each) => each.id === id);
  const person = people.find((each) => each.id === seat?.holder);
  if (seat?.player !== PERSON) return pgettext("who plays a seat", "bot");
  if (!person) return pgettext("who plays a seat", "free seat");
  if (person.id === you) return pgettext("who plays a seat", "you");
  return person.present ? person.name : _("{name} (away)", { name: person.name });
}

export const watching = ({ watchers }: Group) => ngettext("{n} watching", "{n} watching", watchers);
