import { useState } from "preact/hooks";
import { useFetched } from "../api";
import type { BoxBench, Field, Finding } from "../protocol";
import { Icon } from "../ui/Icon";
import { Tabs } from "../ui/Tabs";
import { CaughtUp } from "./CaughtUp";
import { Findings } from "./Findings";
import { FormContext } from "./forms/context";
import { Form } from "./forms/Form";
import { difference, merged } from "./overrides";
import type { EditorProps } from "./quest/QuestEditor";
import { TextEditor } from "./TextEditor";
import { typingRun } from "./useDraft";
import { useReturn } from "./useReturn";
import { asTable, spelled, type Table, tidyId, withKey } from "./values";
import { Warnings } from "./Warnings";

const [OTHER, TEXT] = ["(other)", "(text)"];
const holdsCards = (field: Field) => field.type === "table" && field.fields[0]?.type === "group";

export function BoxEditor({ editing, asText }: EditorProps) {
  const { draft } = editing;
  // As with a quest, the text stays in its tab while it is half typed.
  const [last] = useState<{ table?: Table }>({});
  last.table = editing.table ?? last.table;
  const { table } = last;
  const { value: bench, problem, refresh } = useFetched<BoxBench>(`/games/${draft.game}/box`);
  useReturn(refresh);
  const [[tab, card], setPlace] = useState<[string?, string?]>([]);
  if (!table || (problem && !bench)) return asText;
  if (!bench) return null;
  const { form, standard } = bench;
  const sections = form.fields.filter(holdsCards);
  const first = sections.find(({ key }) => key === "monsters") ?? sections[0];
  const shown = editing.table ? (tab ?? first?.key) : TEXT;
  const section = sections.find(({ key }) => key === shown);
  const whole = asTable(merged(standard, table));
  const set = (key: string, value: unknown) =>
    editing.change(withKey(table, key, value), typingRun());
  const choices = (source: string) =>
    Object.entries(asTable(whole[source])).map(([id, each]): [string, string] => [
      id,
      nameOf(id, each),
    ]);
  const show = ({ section, entry }: Finding) => {
    setPlace([sections.some((each) => each.key === section) ? section : OTHER, entry]);
  };
  // A box file cannot change the game's board.
  const others = form.fields.filter((field) => !holdsCards(field) && field.key !== "board");
  const changeOther = (next: Table) => {
    const field = others.find(({ key }) => next[key] !== whole[key]);
    if (field) set(field.key, difference(field, standard[field.key], next[field.key]));
  };
  const tabs = sections.map(({ key, label }): [string, string] => [key, label]);
  return (
    <FormContext.Provider value={{ choices }}>
      <main class="workbench box">
        <p class="muted">
          Correct any value to match your own box, or add a card. New games use it; games under way
          keep theirs.
        </p>
        <Tabs
          among={[
            ...tabs,
            ...(others.length ? [[OTHER, "Other"] as [string, string]] : []),
            [TEXT, "As text"],
          ]}
          value={shown}
          onChange={(next) => setPlace([next])}
        />
        <CaughtUp editing={editing}>
          {section && (
            <Cards
              key={section.key}
              section={section}
              standard={asTable(standard[section.key])}
              own={asTable(table[section.key])}
              usedBy={bench.used_by}
              open={card}
              onOpen={(id) => setPlace([section.key, id])}
              onChange={(own) => set(section.key, Object.keys(own).length ? own : undefined)}
            />
          )}
          {shown === OTHER && (
            <div class="card-form">
              <Form
                fields={others}
                value={whole}
                fixed
                marked={Object.keys(table)}
                onChange={changeOther}
              />
            </div>
          )}
        </CaughtUp>
        {shown === TEXT && <TextEditor editing={editing} />}
        <Findings draft={draft} asText={shown === TEXT} onShow={show} />
      </main>
    </FormContext.Provider>
  );
}

const nameOf = (id: string, card: unknown) => String(asTable(card).name ?? spelled(id));

interface CardsProps {
  section: Field;
  standard: Table;
  own: Table;
  /** For an added card, the quests that name it. */
  usedBy: BoxBench["used_by"];
  open?: string;
  onOpen: (id: string) => void;
  onChange: (own: Table) => void;
}

function Cards({ section, standard, own, usedBy, open, onOpen, onChange }: CardsProps) {
  const [name, setName] = useState("");
  const [asking, setAsking] = useState(false);
  const [shape] = section.fields;
  const ids = [...new Set([...Object.keys(standard), ...Object.keys(own)])];
  const id = open && ids.includes(open) ? open : ids[0];
  if (!shape || !id) return null;
  const like = (each: string) => (each in standard ? each : tidyId(asTable(own[each]).like));
  const base = (each: string) =>
    each in standard ? asTable(standard[each]) : copyOf(like(each), each);
  // As on the server, a copy is called after its own id until it is given a name.
  const copyOf = (model: string, each: string): Table => {
    const copy = asTable(merged(standard[model], own[model]));
    return "name" in copy ? { ...copy, name: spelled(each) } : copy;
  };
  const card = (each: string) => asTable(merged(base(each), own[each]));
  const change = (next: Table) => onChange(withKey(own, id, difference(shape, base(id), next)));
  const fresh = tidyId(name.replace(/[^\p{L}\p{N}]+/gu, " "));
  const add = (event: Event) => {
    event.preventDefault();
    const named = shape.fields.some(({ key }) => key === "name") ? { name } : {};
    const copied = id in standard ? { like: id } : asTable(own[id]);
    onChange({ ...own, [fresh]: { ...copied, ...named } });
    onOpen(fresh);
    setName("");
  };
  const users = Object.hasOwn(usedBy, id) ? (usedBy[id] ?? []) : [];
  const remove = () => {
    setAsking(false);
    onChange(withKey(own, id, undefined));
  };
  return (
    <div class="box-cards">
      <div class="card-list">
        {ids.map((each) => (
          <button key={each} type="button" aria-pressed={each === id} onClick={() => onOpen(each)}>
            {"icon" in card(each) && <Icon icon={String(card(each).icon)} />}
            {nameOf(each, card(each))}
            {each in own && <em>{each in standard ? "changed" : "added"}</em>}
          </button>
        ))}
      </div>
      <div class="card-form">
        <h2>{nameOf(id, card(id))}</h2>
        <Form
          key={id}
          fields={shape.fields
            .filter(({ key }) => key !== "origin")
            .sort((a, b) => Number(b.key === "name") - Number(a.key === "name"))}
          value={card(id)}
          marked={Object.keys(asTable(own[id]))}
          onChange={change}
        />
        <form class="buttons" onSubmit={add}>
          <input
            type="text"
            aria-label="Name of a new one like this"
            placeholder="Name of a new one like this"
            maxLength={40}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" disabled={!fresh || ids.includes(fresh)}>
            Add it
          </button>
          {id in own && (
            <button type="button" onClick={users.length ? () => setAsking(true) : remove}>
              {id in standard ? "Put it back as it was" : "Remove it"}
            </button>
          )}
        </form>
      </div>
      {asking && (
        <Warnings
          title={`Remove ${nameOf(id, card(id))}?`}
          lead="These quests use it, and cannot be played without it."
          warnings={users}
          onClose={() => setAsking(false)}
        >
          <button type="button" data-first onClick={() => setAsking(false)}>
            Keep it
          </button>
          <button type="button" class="danger" onClick={remove}>
            Remove it anyway
          </button>
        </Warnings>
      )}
    </div>
  );
}
