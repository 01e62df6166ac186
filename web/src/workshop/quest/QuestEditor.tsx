import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useFetched } from "../../api";
import { useQuestTest } from "../../balance/useQuestTest";
import type { Point } from "../../board/geometry";
import type { Bench, Finding } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Findings } from "../Findings";
import { FormContext, type Surroundings } from "../forms/context";
import { type Editing, typingRun } from "../useDraft";
import { useReturn } from "../useReturn";
import { Canvas } from "./Canvas";
import { Inspector, type Tab } from "./Inspector";
import { Plan } from "./Plan";
import {
  choicesIn,
  partOf,
  type Quest,
  renamed,
  rowsOf,
  type Section,
  type Selection,
  STANDING,
} from "./sketch";
import { removed, stackAt } from "./strokes";
import { type Stroke, type Tool, toolsFor } from "./tools";

export interface EditorProps {
  editing: Editing;
  /** What to show instead, for a file that can be mended only as text. */
  asText: JSX.Element;
}

const LEAST: Point = [20, 15];
const SPARE = 3;
const MOST = 100;

export function QuestEditor({ editing, asText }: EditorProps) {
  const {
    value: bench,
    problem,
    refresh,
  } = useFetched<Bench>(`/games/${editing.draft.game || "none"}/bench`);
  useReturn(refresh);
  // Half-typed text can be unreadable, and the map that was last read stays on show meanwhile.
  const [last] = useState<{ quest?: Quest }>({});
  last.quest = editing.table ?? last.quest;
  if ((problem && !bench) || !last.quest) return asText;
  return bench ? <Board editing={editing} quest={last.quest} bench={bench} /> : null;
}

function Board({ editing, quest, bench }: { editing: Editing; quest: Quest; bench: Bench }) {
  const { palette, form } = bench;
  const { draft } = editing;
  const [held, hold] = useState(quest.rooms?.length ? "select" : "rooms");
  const [kinds, setKinds] = useState<Record<string, string>>({});
  const [selection, select] = useState<Selection>();
  const [chosenTab, setTab] = useState<Tab>("quest");
  const [focus, setFocus] = useState<Point>();
  const [pointer, setPointer] = useState<{ label: string; then(at: Point): void }>();
  // Strokes made before the map has caught up with what was typed.
  const [waiting, setWaiting] = useState<Stroke[]>([]);
  const test = useQuestTest(editing);
  const tab = editing.table ? chosenTab : "text";

  const marks = useMemo(() => rowsOf(quest.map || palette.board), [quest.map, palette.board]);
  const extent = (now: number, axis: 0 | 1) =>
    quest.map ? Math.min(MOST, Math.max(LEAST[axis], now + SPARE)) : now || LEAST[axis];
  const size: Point = [
    extent(Math.max(0, ...marks.map((row) => row.length)), 0),
    extent(marks.length, 1),
  ];
  const tools = toolsFor({
    quest: palette.board ? quest : { ...quest, map: quest.map || "." },
    bench,
    marks,
    selection,
  });
  const tool = tools.find(({ id }) => id === held) as Tool;
  const kind = (tool.kinds?.find(({ id }) => id === kinds[held]) ?? tool.kinds?.[0])?.id ?? "";

  const change = (next: Quest) => editing.change(next, typingRun());
  const stroke = (made: Stroke) => {
    if (editing.behind === "table") {
      setWaiting([...waiting, made]);
      editing.hurry();
      return;
    }
    if (!editing.table) return;
    if (pointer) {
      pointer.then(made.from);
      setPointer(undefined);
      return;
    }
    const [next, chosen] = tool.use(made, kind);
    editing.change(next);
    select(chosen);
    if (chosen) setTab("piece");
  };
  useEffect(() => {
    const [next, ...rest] = waiting;
    if (!next || editing.behind === "table") return;
    setWaiting(rest);
    stroke(next);
  }, [waiting, editing.behind]);
  const show = ({ section, number, at }: Finding) => {
    const drawn = [...STANDING, "rooms", "doors"].includes(section) && number > 0;
    select(drawn ? { section: section as Section, index: number - 1 } : undefined);
    setTab(drawn ? "piece" : section === "goal" || section === "triggers" ? section : "quest");
    if (section === "stairs") hold("stairs");
    if (at) setFocus([...at]);
  };
  const describe = (at: Point) => {
    const things = stackAt(quest, palette, at).map(({ section, index }) => {
      const entry = quest[section as Section]?.[index];
      return (
        entry?.name ??
        (entry && partOf(palette, section as Section, entry)?.name) ??
        section.replace(/(?<=chest|note|trap)s$/, "")
      );
    });
    const room = quest.rooms?.find(({ mark }) => mark === marks[at[1]]?.[at[0]])?.name;
    return `${[at.join(", "), room, ...things].filter(Boolean).join(" · ")}.`;
  };
  const round: Surroundings = {
    choices: (source) => choicesIn(quest, palette, source),
    point: (label, then) => setPointer({ label, then }),
    renamed: ({ names }, from, to) => change(renamed(form, quest, names, from, to)),
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") setPointer(undefined);
    if (event.key !== "Delete" || !selection || !(event.target instanceof SVGElement)) return;
    editing.change(removed(quest, selection));
    select(undefined);
  };

  return (
    <FormContext.Provider value={round}>
      <main class="workbench drafting" onKeyDown={onKeyDown}>
        <div class="toolbox">
          <fieldset aria-label="Tools">
            {tools.map(({ id, name, icon }) => (
              <button key={id} type="button" aria-pressed={id === held} onClick={() => hold(id)}>
                <Icon icon={icon} />
                {name}
              </button>
            ))}
          </fieldset>
          <fieldset class="kinds" aria-label={`Kinds of ${tool.name.toLowerCase()}`}>
            {tool.kinds?.map(({ id, name, icon, facts }) => (
              <button
                key={id}
                type="button"
                title={facts}
                aria-pressed={id === kind}
                onClick={() => setKinds({ ...kinds, [held]: id })}
              >
                {icon && <Icon icon={icon} />}
                {name}
              </button>
            ))}
          </fieldset>
        </div>
        <Canvas
          size={size}
          marks={marks}
          tool={
            pointer
              ? { ...tool, id: "", sweeps: false, hint: `${pointer.label}: click its square.` }
              : tool
          }
          focus={focus}
          describe={describe}
          onStroke={stroke}
        >
          <Plan
            quest={quest}
            palette={palette}
            marks={marks}
            filled={draft.rows}
            findings={draft.findings}
            selection={selection}
          />
          {test.layer}
        </Canvas>
        <div class="inspector">
          <Inspector
            editing={editing}
            quest={quest}
            bench={bench}
            tab={tab}
            selection={selection}
            balance={test.panel}
            onTab={setTab}
            onChange={change}
            onDeselect={() => select(undefined)}
          />
        </div>
        {quest.rooms?.length || tab === "text" ? (
          <Findings draft={draft} asText={tab === "text"} onShow={show} />
        ) : (
          <p class="findings muted">
            Begin with the room in which the heroes start. The checker will follow as you draw.
          </p>
        )}
      </main>
    </FormContext.Provider>
  );
}
