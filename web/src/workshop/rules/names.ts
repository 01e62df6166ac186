/** What a hole of a sentence can name, and what people call it. */

import type { Field, Grammar } from "../../protocol";
import { _ } from "../../words";
import { mapped, same, spelled, tidyId } from "../values";
import type { RuleHost, Target, Thing } from "./context";

const SELF = "self";
const HERO = "hero";

export interface Option {
  value: unknown;
  name: string;
  note?: string;
  group: string;
}

export const sortsOf = (field: Field) => field.source.split(" ");

export const isSquare = (value: unknown): value is [number, number] =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

/** Where a hole takes no place, a square can stand only for the piece on it. */
export const takesAnySquare = (field: Field) =>
  ["place", "square"].every((sort) => sortsOf(field).includes(sort));

export const takesAnyName = ({ grammar }: RuleHost, field: Field) =>
  sortsOf(field).some((sort) => grammar.made_up.includes(sort));

export function fits(field: Field, { sorts, targets }: Thing): boolean {
  const wanted = sortsOf(field);
  const canBeWritten = typeof targets[0] === "string" || wanted.includes("square");
  return canBeWritten && sorts.some((sort) => wanted.includes(sort));
}

export function thingFor<T extends Thing>(things: T[], field: Field, value: unknown) {
  const isIt = (target: Target) => (isSquare(value) ? same(target, value) : target === value);
  return things.find((thing) => thing.targets.some(isIt) && fits(field, thing));
}

/** The vocabulary's words and the box's names. */
function commonOptions({ grammar, owner }: RuleHost, field: Field, inAMoment: boolean): Option[] {
  return sortsOf(field).flatMap((sort) =>
    (grammar.names[sort] ?? [])
      .filter(({ owners }) => !owners.length || owners.includes(owner))
      .map(({ id, name, group, in_a_moment }) => ({
        value: id,
        name: (inAMoment && in_a_moment) || name,
        group,
      })),
  );
}

/** Words first, then the quest's own things, then the box's. */
export function optionsFor(host: RuleHost, field: Field, inAMoment = false): Option[] {
  const common = commonOptions(host, field, inAMoment);
  const words = common.filter(
    (each, n) => !each.group && common.findIndex(({ name }) => name === each.name) === n,
  );
  const things = host.things
    .filter((thing) => fits(field, thing))
    .map(({ targets, name, note, group }) => ({ value: targets[0], name, note, group }));
  const madeUp = (takesAnyName(host, field) ? sortsOf(field).flatMap(host.used) : [])
    .filter((name) => !common.some(({ value }) => value === name))
    .map((name) => ({ value: name, name: spelled(name), group: "" }));
  return [...words, ...madeUp, ...things, ...common.filter(({ group }) => group)];
}

/** None if it stands for nothing. */
export function nameFor(host: RuleHost, field: Field, value: unknown, inAMoment: boolean) {
  const found =
    thingFor(host.things, field, value) ??
    commonOptions(host, field, inAMoment).find((each) => each.value === value);
  if (found) return found.name;
  if (isSquare(value)) return _("the square {x}, {y}", { x: value[0], y: value[1] });
  return value && takesAnyName(host, field) ? spelled(String(value)) : undefined;
}

/** What a hole stands for if its key is left out. A figure's own rules are about itself. */
export function leftOut({ grammar, owner }: RuleHost, field: Field): unknown {
  return field.default === HERO && grammar.figures.includes(owner) ? SELF : field.default;
}

/** What a new hole names. It is empty where the author has a real choice to make. */
export function firstName(host: RuleHost, field: Field, inAMoment: boolean): unknown {
  const values = optionsFor(host, field).map(({ value }) => value);
  if (inAMoment && values.includes(SELF)) return SELF;
  if (inAMoment && !host.things.length && values.includes(HERO)) return HERO;
  return values.length === 1 ? values[0] : "";
}

/** A form with the fields of rules spelled out where it only marks them. */
export function withRuleFields(field: Field, grammar: Grammar): Field {
  const shape = grammar.shapes[field.type];
  const fields = (shape ?? field).fields.map((each) => withRuleFields(each, grammar));
  return { ...field, type: shape ? "group" : field.type, fields };
}

/** Each value that refers to something, with its field. The form has the fields of rules. */
export function referencesIn(form: Field, value: unknown): [Field, unknown][] {
  const found: [Field, unknown][] = [];
  mapped(form, value, (field, each) => field.source && found.push([field, each]));
  return found;
}

export function namesUsed(references: [Field, unknown][], sort: string): string[] {
  const ofTheSort = references.filter(([field, name]) => name && sortsOf(field).includes(sort));
  return [...new Set(ofTheSort.map(([, name]) => tidyId(name)))];
}
