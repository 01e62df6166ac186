import { useMemo } from "preact/hooks";
import type { Bench, Field } from "../../protocol";
import { referencesIn, withRuleFields } from "../rules/names";
import type { Marks, Quest } from "./quest";
import { freeId, idsIn, type QuestThing, thingsIn } from "./things";

/** What the tools, the forms and the rules all need to know of a quest. */
export interface Subject {
  quest: Quest;
  marks: Marks;
  bench: Bench;
  /** The bench's, with the fields of rules. */
  form: Field;
  things: QuestThing[];
  references: [Field, unknown][];
  /** One that nothing has. A rule that names a removed piece must not come to mean a new one. */
  newId(name: string): string;
}

export function useSubject(quest: Quest, marks: Marks, bench: Bench): Subject {
  const form = useMemo(() => withRuleFields(bench.form, bench.grammar), [bench]);
  return useMemo(() => {
    const references = referencesIn(form, quest);
    const taken = new Set([...idsIn(quest), ...references.map(([, value]) => String(value))]);
    const things = thingsIn(quest, bench.palette, marks, taken);
    const newId = (name: string) => freeId(name, new Set(taken));
    return { quest, marks, bench, form, things, references, newId };
  }, [quest, marks, form]);
}
