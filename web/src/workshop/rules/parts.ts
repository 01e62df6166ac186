/** A rule's parts as plain data: a moment, a condition or a consequence. */

import type { Field, Grammar, Phrase } from "../../protocol";
import { asList, asTable, mapped, type Table, withKey } from "../values";
import type { RuleHost } from "./context";
import { firstName, fits, referencesIn, sortsOf, thingFor, withRuleFields } from "./names";

export type PartType = "when" | "moment" | "if" | "then";

export const isMoment = (type: Field["type"]) => type === "when" || type === "moment";

export const has = (part: Table, key: string) => part[key] !== undefined && part[key] !== false;

export const verbsOf = (grammar: Grammar, type: PartType) => grammar.verbs[type] ?? [];

export const verbOf = (grammar: Grammar, type: PartType, part: Table) =>
  verbsOf(grammar, type).find(({ key }) => has(part, key));

export const ruleField = (grammar: Grammar, key: string) =>
  grammar.shapes.rule?.fields.find((field) => field.key === key);

/** Those of the verb and of the details that are given, by their keys. */
export function holesOf(verb: Phrase, part: Table): Map<string, Field> {
  const phrases = [verb, ...verb.details.filter(({ key }) => has(part, key))];
  return new Map(phrases.flatMap(({ holes }) => holes).map((hole) => [hole.key, hole]));
}

/** The holes that hold other moments. They stand under the sentence, and not in it. */
export const momentsIn = (verb: Phrase) =>
  verb.holes.filter((hole) => (hole.fields[0] ?? hole).type === "moment");

/** The verbs of the moments that set a rule off at once. */
export function momentsOf(grammar: Grammar, when: Table): string[] {
  const moments = asList(when.any).length ? asList(when.any) : [when];
  return moments.map((each) => verbOf(grammar, "when", asTable(each))?.key ?? "");
}

export function blankValue(host: RuleHost, field: Field, inAMoment: boolean): unknown {
  const [inner] = field.fields;
  switch (field.type) {
    case "switch":
      return true;
    case "number":
      return 1;
    case "choice":
      return field.choices[0];
    case "name":
      return firstName(host, field, inAMoment);
    case "moment":
      return {};
    case "list":
      return inner ? [blankValue(host, inner, inAMoment)] : [];
    default:
      return "";
  }
}

export function blankPart(host: RuleHost, type: PartType, verb: Phrase): Table {
  const needed = verb.holes.filter(({ required }) => required);
  return Object.fromEntries(
    needed.map((hole) => [hole.key, blankValue(host, hole, isMoment(type))]),
  );
}

/** A hole that picks from a list beside it, as a riddle's answer does, follows that list. */
export function withValue(verb: Phrase, part: Table, key: string, value: unknown): Table {
  const next = withKey(part, key, value);
  const follower = verb.holes.find(({ type, source }) => type === "choice" && source === key);
  if (!follower) return next;
  const [before, after, chosen] = [asList(part[key]), asList(value), part[follower.key]];
  if (after.includes(chosen)) return next;
  const reworded = before.length === after.length ? after[before.indexOf(chosen)] : undefined;
  return withKey(next, follower.key, reworded);
}

/** With each empty name filled in by what sets the rule off, if that fits there. */
export function completed(host: RuleHost, rule: Table): Table {
  const { grammar, things } = host;
  const form = withRuleFields(grammar.shapes.rule as Field, grammar);
  const causes = referencesIn(form, { when: rule.when }).flatMap(
    ([field, value]) => thingFor(things, field, value) ?? [],
  );
  const fill = (field: Field, value: unknown) => {
    if (field.type !== "name" || value !== "") return value;
    // A place is seldom both the cause and the effect.
    const noPlace = {
      ...field,
      source: sortsOf(field)
        .filter((s) => s !== "place")
        .join(" "),
    };
    return causes.find((thing) => fits(noPlace, thing))?.targets[0] ?? value;
  };
  const { when, ...rest } = rule;
  return { ...rule, ...asTable(mapped(form, rest, fill)) };
}

/** A ready-made rule, in which a hole that has only one thing to name names it. */
export function started(host: RuleHost, rule: Table): Table {
  const form = withRuleFields(host.grammar.shapes.rule as Field, host.grammar);
  const fill = (field: Field, value: unknown) =>
    field.type === "name" && value === "" ? firstName(host, field, false) : value;
  return completed(host, asTable(mapped(form, rule, fill)));
}

/** With an entry moved one step up or down. */
export const stepped = <T>(list: T[], index: number, step: number) =>
  list.toSpliced(index, 1).toSpliced(index + step, 0, list[index] as T);
