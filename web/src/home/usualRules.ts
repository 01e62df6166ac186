/** The options that this browser last chose for a game, and what they come to in a line. */

import type { Listing, Option } from "../protocol";
import { read, write } from "../storage";
import { _, ngettext, pgettext } from "../words";
import { type Chosen, settingOf, type Value } from "./options";

/** With more changes than this, the line only counts them. */
const CHANGES_NAMED = 3;

export const rememberRules = (game: Listing, chosen: Chosen) =>
  write(`rules.${game.id}`, JSON.stringify(chosen));

/** Those that the game still has. */
export function rememberedRules(game: Listing): Chosen {
  const stored = readRules(game);
  const kept = game.options.filter(
    (option) => Object.hasOwn(stored, option.id) && isAllowed(option, stored[option.id]),
  );
  return Object.fromEntries(kept.map(({ id }) => [id, stored[id] as Value]));
}

function readRules(game: Listing): Record<string, unknown> {
  try {
    return { ...JSON.parse(read(`rules.${game.id}`)) };
  } catch {
    return {};
  }
}

function isAllowed(option: Option, value: unknown): boolean {
  if (typeof option.default === "boolean") return typeof value === "boolean";
  return option.values.includes(value as Value) || (!!option.example && typeof value === "string");
}

export function rulesInALine(game: Listing, chosen: Chosen): string {
  const preset = game.options.find(({ id }) => id === "preset");
  const value = (option: Option) => settingOf(game, chosen, option);
  const rules = preset ? label(preset, value(preset)) : _("The usual rules");
  const unchanged: Chosen = preset ? { preset: value(preset) } : {};
  const changes = game.options
    .filter((option) => value(option) !== settingOf(game, unchanged, option))
    .map((option) =>
      _("{label}: {value}", { label: option.title, value: label(option, value(option)) }),
    );
  if (!changes.length) return rules;
  if (changes.length > CHANGES_NAMED)
    return ngettext("{rules}, with {n} change", "{rules}, with {n} changes", changes.length, {
      rules,
    });
  return _("{rules}, but {changes}", { rules, changes: changes.join("; ") });
}

function label(option: Option, value: Value): string {
  if (typeof value === "boolean")
    return value ? pgettext("a switch", "on") : pgettext("a switch", "off");
  return Object.hasOwn(option.labels, String(value))
    ? String(option.labels[String(value)])
    : String(value);
}
