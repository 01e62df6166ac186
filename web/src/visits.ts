/** The tables at which this browser is a guest. */

import { readForHost, writeForHost } from "./storage";

export interface Visit {
  id: string;
  title: string;
  /** It had ended, or had a next game, when it was last seen. */
  over: boolean;
}

/** The latest comes first. */
export function visits(): Visit[] {
  const over = readForHost("visits-over").split(" ");
  return Object.entries(titles())
    .map(([id, title]) => ({ id, title, over: over.includes(id) }))
    .reverse();
}

export function noteVisit(visit: Visit): void {
  store([visit, ...visits().filter(({ id }) => id !== visit.id)]);
}

export function forgetVisit(table: string): void {
  store(visits().filter(({ id }) => id !== table));
}

function titles(): Record<string, string> {
  try {
    return JSON.parse(readForHost("visits"));
  } catch {
    return {};
  }
}

function store(all: Visit[]): void {
  const oldestFirst = all.toReversed().map(({ id, title }) => [id, title]);
  writeForHost("visits", JSON.stringify(Object.fromEntries(oldestFirst)));
  const over = all.filter((visit) => visit.over).map(({ id }) => id);
  writeForHost("visits-over", over.join(" "));
}
