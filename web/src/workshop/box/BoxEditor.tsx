import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../api";
import type { BoxBench, Draft, Field, Finding } from "../../protocol";
import { Tabs } from "../../ui/Tabs";
import { _, pgettext } from "../../words";
import { Findings } from "../Findings";
import { FormLock } from "../FormLock";
import { FormContext } from "../forms/context";
import { Form } from "../forms/Form";
import { RuleContext, type RuleHost } from "../rules/context";
import { namesUsed, referencesIn, withRuleFields } from "../rules/names";
import { TextEditor } from "../TextEditor";
import { type EditorProps, typingRun, useLastReadable } from "../useDraft";
import { useReturn } from "../useReturn";
import { asTable, type Table, withKey } from "../values";
import { Cards, cardName } from "./Cards";
import { written } from "./changes";

/** The two tabs that are no section of the box. */
const OTHER = "(other)";
const TEXT = "(text)";

const holdsCards = (field: Field) => field.type === "table" && field.fields[0]?.type === "group";

export function BoxEditor({ editing, asText }: EditorProps) {
  const { draft } = editing;
  const readable = useLastReadable(editing);
  const { value: bench, problem, refresh } = useFetched<BoxBench>(`/games/${draft.game}/box`);
  useReturn(refresh);
  useNewCards(draft, refresh);
  const [place, setPlace] = useState<{ tab?: string; card?: string }>({});
  if (!readable || (problem && !bench)) return asText;
  if (!bench) return null;
  const { table, reading } = readable;
  const { values } = reading;
  const { form, standard, names, grammar } = bench;

  const sections = form.fields.filter(holdsCards);
  // A box file cannot change the game's board.
  const others = form.fields.filter((field) => !holdsCards(field) && field.key !== "board");
  const tabs = sections.map(({ key, label }): [string, string] => [key, label]);
  if (others.length) tabs.push([OTHER, pgettext("the rest of a box", "Other")]);
  tabs.push([TEXT, _("As text")]);
  const first = sections.find(({ key }) => key === "monsters") ?? sections[0];
  const tab = editing.table ? (place.tab ?? first?.key) : TEXT;
  const section = sections.find(({ key }) => key === tab);

  /** Changes a top-level key: what the file says, and what that comes to. */
  const set = (key: string, own: unknown, value: unknown) =>
    editing.change(withKey(table, key, own), {
      reading: { ...reading, values: withKey(values, key, value) },
      run: typingRun(),
    });
  const changeOther = (next: Table) => {
    const field = others.find(({ key }) => next[key] !== values[key]);
    if (!field) return;
    const { key } = field;
    const change = {
      before: values[key],
      after: next[key],
      own: table[key],
      standard: standard[key],
    };
    set(key, written(field, change), next[key]);
  };
  const choices = (source: string) =>
    Object.entries(asTable(values[source])).map(([id, card]): [string, string] => [
      id,
      cardName(names, id, card),
    ]);
  const show = (finding: Finding) => {
    const isCard = sections.some(({ key }) => key === finding.section);
    setPlace({ tab: isCard ? finding.section : OTHER, card: finding.entry });
  };
  const ruleHost: RuleHost | undefined = grammar
    ? {
        grammar,
        owner: tab ?? "",
        things: [],
        used: (sort) => namesUsed(referencesIn(withRuleFields(form, grammar), values), sort),
      }
    : undefined;

  return (
    <FormContext.Provider value={{ choices, names }}>
      <main class="workbench box">
        <p class="muted">
          {_(
            "Correct any value to match your own box, or add a card. New games use it; games under way keep theirs.",
          )}
        </p>
        <Tabs among={tabs} value={tab} onChange={(next) => setPlace({ tab: next })} />
        <FormLock editing={editing}>
          {section && (
            <RuleContext.Provider value={ruleHost}>
              <Cards
                key={section.key}
                section={section}
                standard={asTable(standard[section.key])}
                own={asTable(table[section.key])}
                cards={asTable(values[section.key])}
                usedBy={bench.used_by}
                open={place.card}
                onOpen={(card) => setPlace({ tab: section.key, card })}
                onChange={(own, cards) =>
                  set(section.key, Object.keys(own).length ? own : undefined, cards)
                }
              />
            </RuleContext.Provider>
          )}
          {tab === OTHER && (
            <div class="card-form">
              <Form
                fields={others}
                value={values}
                fixed
                marked={Object.keys(table)}
                onChange={changeOther}
              />
            </div>
          )}
        </FormLock>
        {tab === TEXT && <TextEditor editing={editing} />}
        <Findings draft={draft} asText={tab === TEXT} onShow={show} />
      </main>
    </FormContext.Provider>
  );
}

/** Rules can name a card once the server has read it, which it does only in a sound box. */
function useNewCards({ table, findings }: Draft, refresh: () => void) {
  const cards = Object.values(table ?? {})
    .flatMap((section) => Object.entries(asTable(section)))
    .map(([id, card]) => `${id} ${asTable(card).name}`)
    .join();
  const known = useRef(cards);
  const isSound = findings.every(({ severity }) => severity !== "error");
  useEffect(() => {
    if (!isSound || cards === known.current) return;
    known.current = cards;
    refresh();
  }, [cards, isSound]);
}
