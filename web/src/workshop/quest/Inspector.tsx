import type { ComponentChildren } from "preact";
import type { Bench, Field } from "../../protocol";
import { Tabs } from "../../ui/Tabs";
import { CaughtUp } from "../CaughtUp";
import { Form, Value } from "../forms/Form";
import { TextEditor } from "../TextEditor";
import type { Editing } from "../useDraft";
import { asTable, spelled, type Table, withKey } from "../values";
import { reworded } from "./goals";
import {
  CORRIDOR,
  mapOf,
  partOf,
  type Quest,
  rowsOf,
  type Section,
  type Selection,
  STANDING,
  sizeOf,
} from "./sketch";
import { removed, widened } from "./strokes";

export type Tab = "piece" | "quest" | "goal" | "triggers" | "text" | "balance";

const TABS: [Tab, string][] = [
  ["piece", "Piece"],
  ["quest", "Quest"],
  ["goal", "Goal"],
  ["triggers", "Triggers"],
  ["text", "Text"],
  ["balance", "Balance"],
];
/** The keys that are drawn, fixed, or have a tab of their own. */
const ELSEWHERE = [
  ...STANDING,
  "rooms",
  "doors",
  "map",
  "format",
  "game",
  "goal",
  "triggers",
  "stairs",
];
const NAMES = {
  rooms: "Room",
  doors: "Door",
  chests: "Chest",
  notes: "Note",
  traps: "Trap",
  stairs: "Stairs",
  exit: "Other stairs",
};

interface Props {
  editing: Editing;
  quest: Quest;
  bench: Bench;
  tab: Tab;
  selection?: Selection;
  balance: ComponentChildren;
  onTab(tab: Tab): void;
  onChange(quest: Quest): void;
  onDeselect(): void;
}

export function Inspector(props: Props) {
  const {
    editing,
    quest,
    bench: { form },
    tab,
    onChange,
  } = props;
  const member = (key: string) => form.fields.find((field) => field.key === key) as Field;
  const set = (key: string) => (value: unknown) => onChange(withKey(quest, key, value));
  return (
    <>
      <Tabs among={TABS} value={tab} onChange={props.onTab} />
      <div class="inspected">
        <CaughtUp editing={editing}>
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
              onChange={(goal) => set("goal")(reworded(asTable(quest.goal), goal))}
            />
          )}
          {tab === "triggers" && (
            <>
              <p class="muted">
                When this happens, do that. Give a door, a chest or a monster a name to use it here.
              </p>
              <Value
                field={member("triggers")}
                label="Triggers"
                value={quest.triggers}
                onChange={set("triggers")}
              />
            </>
          )}
        </CaughtUp>
        {tab === "text" && <TextEditor editing={editing} />}
        {tab === "balance" && props.balance}
      </div>
    </>
  );
}

function MapButtons({ editing, quest, bench, onChange }: Props) {
  if (quest.map) {
    return (
      <div class="buttons">
        <button type="button" onClick={() => onChange(widened(bench.form, quest, [0, 1]))}>
          Add a row above
        </button>
        <button type="button" onClick={() => onChange(widened(bench.form, quest, [1, 0]))}>
          Add a column on the left
        </button>
      </div>
    );
  }
  const map = mapOf(rowsOf(editing.draft.rows.join("\n")));
  const rooms = quest.rooms ?? [];
  const unnamed = map.includes(CORRIDOR) && !rooms.some(({ mark }) => mark === CORRIDOR);
  const corridor = unnamed ? [{ mark: CORRIDOR, name: "Corridor", corridor: true }] : [];
  return (
    <button
      type="button"
      disabled={!map || !editing.saved}
      onClick={() => onChange({ ...quest, map, rooms: [...rooms, ...corridor] })}
    >
      Leave the board, and move the walls freely
    </button>
  );
}

function Piece({ quest, bench: { form, palette }, selection, onChange, onDeselect }: Props) {
  const section = selection?.section as Section;
  const stairway = selection?.section === "stairs" || selection?.section === "exit";
  const entry = stairway ? {} : selection && quest[section]?.[selection.index];
  if (!selection || !entry)
    return <p class="muted">Draw something, or select it, to change it here.</p>;
  const fields = stairway
    ? []
    : (form.fields.find(({ key }) => key === section)?.fields[0]?.fields ?? []);
  const part = partOf(palette, section, entry);
  const change = (next: Table) =>
    onChange({ ...quest, [section]: quest[section]?.with(selection.index, next) });
  const [across, down] = sizeOf(palette, section, entry);
  return (
    <>
      <h2>
        {part?.name ?? NAMES[section as keyof typeof NAMES] ?? spelled(entry.kind ?? section)}
      </h2>
      {part?.facts && <p class="muted">{part.facts}</p>}
      <Form
        key={`${section} ${selection.index}`}
        fields={fields.filter(({ key }) => !["mark", "between"].includes(key))}
        value={entry}
        onChange={change}
      />
      <div class="buttons">
        {across !== down && (
          <button type="button" onClick={() => change({ ...entry, size: [down, across] })}>
            Turn it
          </button>
        )}
        {section === "rooms" && entry.mark !== quest.start && (
          <button type="button" onClick={() => onChange({ ...quest, start: entry.mark })}>
            Start here
          </button>
        )}
        <button
          type="button"
          onClick={() => {
            onChange(removed(quest, selection));
            onDeselect();
          }}
        >
          Remove it
        </button>
      </div>
    </>
  );
}
