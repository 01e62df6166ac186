import type { ComponentChildren } from "preact";
import type { Bench, Field, Floorplan } from "../../protocol";
import { Tabs } from "../../ui/Tabs";
import { _, pgettext } from "../../words";
import { FormLock } from "../FormLock";
import { Form, Value } from "../forms/Form";
import { TextEditor } from "../TextEditor";
import type { Editing } from "../useDraft";
import { asTable, type Table, withKey } from "../values";
import { reworded } from "./goals";
import {
  type Entry,
  type Marks,
  PIECES,
  partOf,
  type Quest,
  type Section,
  type Selection,
  sizeOf,
  titleOf,
} from "./quest";
import { offTheBoard, type Result, removed, withColumnOnTheLeft, withRowAbove } from "./strokes";

export type Tab = "piece" | "quest" | "goal" | "triggers" | "text" | "balance";

const tabs = (): [Tab, string][] => [
  ["piece", pgettext("editor tab", "Piece")],
  ["quest", pgettext("editor tab", "Quest")],
  ["goal", pgettext("editor tab", "Goal")],
  ["triggers", pgettext("editor tab", "Triggers")],
  ["text", pgettext("editor tab", "Text")],
  ["balance", pgettext("editor tab", "Balance")],
];
/** The keys that are drawn, fixed, or have a tab of their own. */
const ELSEWHERE = [
  ...PIECES,
  "rooms",
  "doors",
  "map",
  "format",
  "game",
  "goal",
  "triggers",
  "stairs",
];

interface Props {
  editing: Editing;
  quest: Quest;
  marks: Marks;
  floorplan: Floorplan;
  bench: Bench;
  tab: Tab;
  selection?: Selection;
  balance: ComponentChildren;
  onTab(tab: Tab): void;
  onChange(quest: Quest): void;
  onDraw(result: Result): void;
}

export function Inspector(props: Props) {
  const { editing, quest, bench, tab, onChange } = props;
  const { form, palette } = bench;
  const member = (key: string) => form.fields.find((field) => field.key === key) as Field;
  const set = (key: string) => (value: unknown) => onChange(withKey(quest, key, value));
  return (
    <>
      <Tabs among={tabs()} value={tab} onChange={props.onTab} />
      <div class="inspected">
        <FormLock editing={editing}>
          {tab === "piece" && <Piece {...props} />}
          {tab === "quest" && (
            <>
              <Form
                fields={form.fields.filter(({ key }) => !ELSEWHERE.includes(key))}
                value={quest}
                onChange={onChange}
              />
              <MapButtons {...props} />
            </>
          )}
          {tab === "goal" && (
            <Form
              fields={member("goal").fields}
              value={asTable(quest.goal)}
              onChange={(goal) => set("goal")(reworded(asTable(quest.goal), goal, palette))}
            />
          )}
          {tab === "triggers" && (
            <>
              <p class="muted">
                {_(
                  "When this happens, do that. Give a door, a chest or a monster a name to use it here.",
                )}
              </p>
              <Value
                field={member("triggers")}
                label={member("triggers").label}
                value={quest.triggers}
                onChange={set("triggers")}
              />
            </>
          )}
        </FormLock>
        {tab === "text" && <TextEditor editing={editing} />}
        {tab === "balance" && props.balance}
      </div>
    </>
  );
}

function MapButtons({ editing, quest, marks, floorplan, bench: { form }, onDraw }: Props) {
  if (quest.map) {
    return (
      <div class="buttons">
        <button type="button" onClick={() => onDraw(withRowAbove(form, quest, marks))}>
          {_("Add a row above")}
        </button>
        <button type="button" onClick={() => onDraw(withColumnOnTheLeft(form, quest, marks))}>
          {_("Add a column on the left")}
        </button>
      </div>
    );
  }
  return (
    <button
      type="button"
      disabled={!floorplan.played.length || !editing.saved}
      onClick={() => onDraw(offTheBoard(quest, floorplan.played))}
    >
      {_("Leave the board, and move the walls freely")}
    </button>
  );
}

/** A stairway has no values of its own. */
function entryOf(quest: Quest, { section, index }: Selection): Entry | undefined {
  return section === "stairs" || section === "exit" ? {} : quest[section]?.[index];
}

function Piece({ quest, marks, bench: { form, palette }, selection, onChange, onDraw }: Props) {
  const entry = selection && entryOf(quest, selection);
  if (!selection || !entry)
    return <p class="muted">{_("Draw something, or select it, to change it here.")}</p>;
  const { section, index } = selection;
  const list = form.fields.find(({ key, type }) => key === section && type === "list");
  const fields = list?.fields[0]?.fields ?? [];
  const part = partOf(palette, section, entry);
  const change = (next: Table) =>
    onChange({ ...quest, [section]: quest[section as Section]?.with(index, next) });
  const [across, down] = sizeOf(palette, section, entry);
  return (
    <>
      <h2>{part?.name ?? titleOf(section)}</h2>
      {part?.facts && <p class="muted">{part.facts}</p>}
      <Form
        key={`${section} ${index}`}
        fields={fields.filter(({ key }) => key !== "mark" && key !== "between")}
        value={entry}
        onChange={change}
      />
      <div class="buttons">
        {across !== down && (
          <button type="button" onClick={() => change({ ...entry, size: [down, across] })}>
            {_("Turn it")}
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
