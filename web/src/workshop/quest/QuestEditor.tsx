import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../api";
import { useQuestTest } from "../../balance/useQuestTest";
import type { Point } from "../../board/geometry";
import type { Bench, Finding, Floorplan, Palette, Reading } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { _ } from "../../words";
import { Findings } from "../Findings";
import { FormContext, type FormHost } from "../forms/context";
import { type Editing, type EditorProps, typingRun, useLastReadable } from "../useDraft";
import { useReturn } from "../useReturn";
import { Canvas } from "./Canvas";
import { Inspector, type Tab } from "./Inspector";
import { Plan } from "./Plan";
import {
  choicesIn,
  type Marks,
  markAt,
  PIECES,
  partOf,
  type Quest,
  renamed,
  type Section,
  type Selection,
  titleOf,
  widthOf,
} from "./quest";
import { type Result, removed, stackAt } from "./strokes";
import { type Stroke, type Tool, toolsFor } from "./tools";

/** The canvas's size in squares. It has spare ones beyond a map that can grow. */
const LEAST: Point = [20, 15];
const SPARE = 3;
const MOST = 100;

export function QuestEditor({ editing, asText }: EditorProps) {
  const game = editing.draft.game || "none";
  const { value: bench, problem, refresh } = useFetched<Bench>(`/games/${game}/bench`);
  useReturn(refresh);
  const readable = useLastReadable(editing);
  if (!readable?.floorplan || (problem && !bench)) return asText;
  if (!bench) return null;
  const { table, reading, floorplan } = readable;
  return (
    <MapEditor
      editing={editing}
      quest={table}
      reading={reading}
      floorplan={floorplan}
      bench={bench}
    />
  );
}

interface Props {
  editing: Editing;
  quest: Quest;
  reading: Reading;
  floorplan: Floorplan;
  bench: Bench;
}

function MapEditor({ editing, quest, reading, floorplan, bench }: Props) {
  const { palette, form, names } = bench;
  const { marks } = reading;
  const { draft } = editing;
  const [toolId, setToolId] = useState(quest.rooms?.length ? "select" : "rooms");
  const [kinds, setKinds] = useState<Record<string, string>>({});
  const [selection, select] = useState<Selection>();
  const [chosenTab, setTab] = useState<Tab>("quest");
  const [focus, setFocus] = useState<Point>();
  // A form's field that is waiting for a square to be clicked.
  const [picking, setPicking] = useState<{ label: string; then(at: Point): void }>();
  // Strokes made before the map has caught up with what was typed.
  const [waiting, setWaiting] = useState<Stroke[]>([]);
  const test = useQuestTest(editing);
  const tab = editing.table ? chosenTab : "text";

  const tools = toolsFor({ quest, bench, marks, selection });
  const tool = tools.find(({ id }) => id === toolId) as Tool;
  const kind = (tool.kinds?.find(({ id }) => id === kinds[toolId]) ?? tool.kinds?.[0])?.id ?? "";

  const record = (result: Result, run?: unknown) =>
    editing.change(result.quest, { reading: { ...reading, marks: result.marks ?? marks }, run });
  const change = (next: Quest) => record({ quest: next }, typingRun());
  /** It is saved at once, as the server's answer brings the floor and the walls. */
  const draw = (result: Result) => {
    record(result);
    editing.saveNow();
    select(result.selection);
    if (result.selection) setTab("piece");
  };
  const stroke = (made: Stroke) => {
    if (editing.tableIsBehind) {
      setWaiting([...waiting, made]);
      editing.saveNow();
    } else if (editing.table && picking) {
      picking.then(made.from);
      setPicking(undefined);
    } else if (editing.table) draw(tool.use(made, kind));
  };
  useEffect(() => {
    const [next, ...rest] = waiting;
    if (!next || editing.tableIsBehind) return;
    setWaiting(rest);
    stroke(next);
  }, [waiting, editing.tableIsBehind]);

  const show = ({ section, number, at }: Finding) => {
    const drawn = [...PIECES, "rooms", "doors"].includes(section) && number > 0;
    select(drawn ? { section: section as Section, index: number - 1 } : undefined);
    if (drawn) setTab("piece");
    else setTab(section === "goal" || section === "triggers" ? section : "quest");
    if (section === "stairs") setToolId("stairs");
    if (at) setFocus([...at]);
  };
  const host: FormHost = {
    choices: (source) => choicesIn(quest, palette, source),
    names,
    point: (label, then) => setPicking({ label, then }),
    renamed: (field, from, to) => change(renamed(form, quest, field.names, from, to)),
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") setPicking(undefined);
    const onMap = event.target instanceof SVGElement;
    if (event.key === "Delete" && selection && onMap) draw(removed(quest, marks, selection));
  };
  const pickTool = picking && {
    ...tool,
    id: "",
    drawsRectangles: false,
    hint: _("{label}: click its square.", { label: picking.label }),
  };

  return (
    <FormContext.Provider value={host}>
      <main class="workbench drafting" onKeyDown={onKeyDown}>
        <div class="toolbox">
          <fieldset aria-label={_("Tools")}>
            {tools.map(({ id, name, icon }) => (
              <button
                key={id}
                type="button"
                aria-pressed={id === toolId}
                onClick={() => setToolId(id)}
              >
                <Icon icon={icon} />
                {name}
              </button>
            ))}
          </fieldset>
          <fieldset class="kinds" aria-label={_("Kinds: {tool}", { tool: tool.name })}>
            {tool.kinds?.map(({ id, name, icon, facts }) => (
              <button
                key={id}
                type="button"
                title={facts}
                aria-pressed={id === kind}
                onClick={() => setKinds({ ...kinds, [toolId]: id })}
              >
                {icon && <Icon icon={icon} />}
                {name}
              </button>
            ))}
          </fieldset>
        </div>
        <Canvas
          size={canvasSize(quest, marks)}
          marks={marks}
          tool={pickTool ?? tool}
          focus={focus}
          describe={(at) => describe(quest, palette, marks, at)}
          onStroke={stroke}
        >
          <Plan
            quest={quest}
            palette={palette}
            marks={marks}
            floorplan={floorplan}
            findings={draft.findings}
            selection={selection}
          />
          {test.layer}
        </Canvas>
        <div class="inspector">
          <Inspector
            editing={editing}
            quest={quest}
            marks={marks}
            floorplan={floorplan}
            bench={bench}
            tab={tab}
            selection={selection}
            balance={test.panel}
            onTab={setTab}
            onChange={change}
            onDraw={draw}
          />
        </div>
        {quest.rooms?.length || tab === "text" ? (
          <Findings draft={draft} asText={tab === "text"} onShow={show} />
        ) : (
          <p class="findings muted">
            {_(
              "Begin with the room in which the heroes start. The checker will follow as you draw.",
            )}
          </p>
        )}
      </main>
    </FormContext.Provider>
  );
}

function canvasSize(quest: Quest, marks: Marks): Point {
  const side = (length: number, axis: 0 | 1) => {
    const isBoard = !quest.map && length > 0;
    return isBoard ? length : Math.min(MOST, Math.max(LEAST[axis], length + SPARE));
  };
  return [side(widthOf(marks), 0), side(marks.length, 1)];
}

/** A square, its room and what is on it. */
function describe(quest: Quest, palette: Palette, marks: Marks, at: Point): string {
  const things = stackAt(quest, palette, at).map(({ section, index }) => {
    const entry = quest[section as Section]?.[index] ?? {};
    return entry.name ?? partOf(palette, section, entry)?.name ?? titleOf(section);
  });
  const room = quest.rooms?.find(({ mark }) => mark === markAt(marks, at))?.name;
  return `${[at.join(", "), room, ...things].filter(Boolean).join(" · ")}.`;
}
