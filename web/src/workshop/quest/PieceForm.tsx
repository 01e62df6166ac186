import { _ } from "../../words";
import { Form } from "../forms/Form";
import { referencesIn, thingFor } from "../rules/names";
import { ShutRule } from "../rules/Rules";
import type { Table } from "../values";
import { withEntry } from "./following";
import { fieldsOf, thingAt } from "./hosts";
import {
  type Entry,
  partOf,
  type Quest,
  type Section,
  type Selection,
  sizeOf,
  titleOf,
} from "./quest";
import { type Result, removed } from "./strokes";
import type { QuestThing } from "./things";
import type { Subject } from "./useSubject";

const MOST_RULES = 20;

interface Props {
  subject: Subject;
  selection?: Selection;
  onRule(index: number): void;
  onChange(quest: Quest): void;
  onDraw(result: Result): void;
}

/** A stairway has no values of its own, and a rule has a tab. */
function entryOf(quest: Quest, { section, index }: Selection): Entry | undefined {
  if (section === "rules") return undefined;
  return section === "stairs" || section === "exit" ? {} : quest[section]?.[index];
}

/** What is selected on the map, and the rules that name it. */
export function PieceForm(props: Props) {
  const { subject, selection, onChange, onDraw } = props;
  const { quest, marks, form, bench } = subject;
  const entry = selection && entryOf(quest, selection);
  if (!selection || !entry)
    return <p class="muted">{_("Draw something, or select it, to change it here.")}</p>;
  const { section, index } = selection;
  const part = partOf(bench.palette, section, entry);
  const change = (next: Table) => onChange(withEntry(form, quest, section as Section, index, next));
  const [across, down] = sizeOf(bench.palette, section, entry);
  const thing = thingAt(subject, selection);
  return (
    <>
      <h2>{part?.name ?? titleOf(section)}</h2>
      {part?.facts && <p class="muted">{part.facts}</p>}
      <Form
        key={`${section} ${index}`}
        fields={fieldsOf(subject, section).filter(({ key }) => key !== "mark" && key !== "between")}
        value={entry}
        onChange={change}
      />
      {thing && <ItsRules {...props} thing={thing} />}
      <div class="buttons">
        {thing && <AddRule {...props} thing={thing} />}
        {across !== down && (
          <button type="button" onClick={() => change({ ...entry, size: [down, across] })}>
            {_("Turn it")}
          </button>
        )}
        {!!entry["one-way"] && (
          <button
            type="button"
            onClick={() => change({ ...entry, between: entry.between?.toReversed() })}
          >
            {_("Swap its ends")}
          </button>
        )}
        {section === "rooms" && entry.mark !== quest.start && (
          <button type="button" onClick={() => onChange({ ...quest, start: entry.mark })}>
            {_("Start here")}
          </button>
        )}
        <button type="button" onClick={() => onDraw(removed(quest, marks, selection))}>
          {_("Remove it")}
        </button>
      </div>
    </>
  );
}

function ItsRules({ subject: { quest, form }, thing, onRule }: Props & { thing: QuestThing }) {
  const namesIt = (rule: Entry) =>
    referencesIn(form, { rules: [rule] }).some(([field, value]) => thingFor([thing], field, value));
  const rules = [...(quest.rules ?? []).entries()].filter(([, rule]) => namesIt(rule));
  return (
    <>
      {rules.slice(0, MOST_RULES).map(([n, rule]) => (
        <ShutRule key={n} number={n + 1} rule={rule} onOpen={() => onRule(n)} />
      ))}
    </>
  );
}

function AddRule({
  subject: { quest, bench },
  thing,
  onRule,
  onChange,
}: Props & { thing: QuestThing }) {
  const [rules, moment] = [quest.rules ?? [], bench.grammar.usual_moments[thing.sorts[0] ?? ""]];
  if (!moment) return null;
  const add = () => {
    onChange({ ...quest, rules: [...rules, { when: { [moment]: thing.targets[0] } }] });
    onRule(rules.length);
  };
  return (
    <button type="button" onClick={add}>
      {_("Add a rule for it")}
    </button>
  );
}
