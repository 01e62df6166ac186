/** What a quest's forms and rules may ask of the editor. */

import type { Field } from "../../protocol";
import { _ } from "../../words";
import type { FormHost } from "../forms/context";
import { QUEST, type RuleHost, type Target } from "../rules/context";
import { fits, namesUsed, takesAnySquare } from "../rules/names";
import { tidyId, withKey } from "../values";
import { renamed, withEntry } from "./following";
import { markAt, type Quest, type Selection } from "./quest";
import { roomWith } from "./strokes";
import { choicesIn, type QuestThing } from "./things";
import { type Stroke, under } from "./tools";
import type { Subject } from "./useSubject";

/** A field that is waiting for a click on the map. */
export interface Picking {
  /** What the person is asked to do. */
  request: string;
  /** False if there is nothing there that it can take. */
  take(stroke: Stroke): boolean;
}

export const thingAt = ({ things }: Subject, { section, index }: Selection) =>
  things.find(({ selection }) => selection?.section === section && selection.index === index);

/** Those of one entry of a section. */
export const fieldsOf = ({ bench }: Subject, section: string) =>
  bench.form.fields.find(({ key, type }) => key === section && type === "list")?.fields[0]
    ?.fields ?? [];

export function hostsFor(
  subject: Subject,
  change: (quest: Quest) => void,
  startPicking: (picking: Picking) => void,
): [FormHost, RuleHost] {
  const { quest, form, things, bench } = subject;
  const forms: FormHost = {
    choices: (source) => choicesIn(quest, bench.palette, things, source),
    names: bench.names,
    newId: () => subject.newId("goal"),
    point: (label, then) =>
      startPicking({
        request: _("{label}: click its square.", { label }),
        take: ({ from }) => {
          then(from);
          return true;
        },
      }),
    renamed: (field, from, to) => {
      if (!meansSomethingElse(subject, field, tidyId(from)))
        change(renamed(form, quest, field.names.split(" "), from, to));
    },
  };
  const rules: RuleHost = {
    grammar: bench.grammar,
    owner: QUEST,
    things,
    used: (sort) => namesUsed(subject.references, sort),
    pick: (field, then) =>
      startPicking({
        request: takesAnySquare(field)
          ? _("Click a square on the map.")
          : _("Click the one that you mean on the map."),
        take: (stroke) => {
          const target = targetAt(subject, field, stroke);
          if (target) then(target);
          return !!target;
        },
      }),
    switchOf: ({ selection }: QuestThing, key) => {
      const field = selection && fieldsOf(subject, selection.section).find((f) => f.key === key);
      const entry = selection && quest[selection.section]?.[selection.index];
      if (!field || !entry) return undefined;
      const set = (on: unknown) =>
        change(withEntry(form, quest, selection.section, selection.index, withKey(entry, key, on)));
      return { field, on: !!entry[key], set };
    },
  };
  return [forms, rules];
}

/** A villain who was called "Orc" for a while must not take the rules about all orcs with him. */
function meansSomethingElse({ quest, bench }: Subject, field: Field, id: string): boolean {
  const sorts = field.names.split(" ");
  const isMark = sorts.includes("place") && !!roomWith(quest, id);
  return isMark || sorts.some((sort) => bench.grammar.names[sort]?.some((each) => each.id === id));
}

/** The piece that was clicked if the field can name it, and otherwise the square or its room. */
function targetAt(subject: Subject, field: Field, stroke: Stroke): Target | undefined {
  const first = (selections: (Selection | undefined)[]) =>
    selections
      .map((selection) => selection && thingAt(subject, selection))
      .find((thing) => thing && fits(field, thing))?.targets[0];
  const piece = first(under(subject, stroke));
  if (piece || takesAnySquare(field)) return piece ?? stroke.from;
  const nearestDoor = under(subject, { ...stroke, onWall: true });
  return first([...nearestDoor, roomWith(subject.quest, markAt(subject.marks, stroke.from))]);
}
