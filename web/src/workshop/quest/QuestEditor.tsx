import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useFetched } from "../../api";
import { useQuestTest } from "../../balance/useQuestTest";
import type { Point } from "../../board/geometry";
import { here } from "../../navigation";
import type { Bench, Finding, Floorplan, Palette, Reading } from "../../protocol";
import { _ } from "../../words";
import { Findings } from "../Findings";
import { FormContext } from "../forms/context";
import { RuleContext } from "../rules/context";
import { type Editing, type EditorProps, typingRun, useLastReadable } from "../useDraft";
import { useReturn } from "../useReturn";
import { Canvas } from "./Canvas";
import { withIdsGiven } from "./following";
import { hostsFor, type Picking } from "./hosts";
import { Inspector, type Tab } from "./Inspector";
import { Plan } from "./Plan";
import {
  type Marks,
  markAt,
  partOf,
  type Quest,
  SECTIONS,
  type Section,
  type Selection,
  titleOf,
  widthOf,
} from "./quest";
import { type Result, removed, stackAt } from "./strokes";
import { Toolbox } from "./Toolbox";
import { type Stroke, type Tool, toolsFor } from "./tools";
import { useSubject } from "./useSubject";
import { Wires } from "./Wires";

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
  const { palette } = bench;
  const { marks } = reading;
  const { draft } = editing;
  const [toolId, setToolId] = useState(quest.rooms?.length ? "select" : "rooms");
  const [kinds, setKinds] = useState<Record<string, string>>({});
  const [selection, select] = useState<Selection>();
  const [chosenTab, setTab] = useState<Tab>("quest");
  const [focus, setFocus] = useState<Point>();
  const [openRule, setOpenRule] = useState<number>();
  const [begun, setBegun] = useState<Point>();
  const [picking, setPicking] = useState<Picking>();
  // It would write into the quest as that was when it began to wait.
  useLayoutEffect(() => setPicking(undefined), [quest]);
  // Strokes made before the map has caught up with what was typed.
  const [waiting, setWaiting] = useState<Stroke[]>([]);
  const test = useQuestTest(editing);
  const tab = editing.table ? chosenTab : "text";

  const subject = useSubject(quest, marks, bench);
  const { form, things } = subject;
  const tools = toolsFor(subject, selection, begun);
  const tool = tools.find(({ id }) => id === toolId) as Tool;
  const kind = (tool.kinds?.find(({ id }) => id === kinds[toolId]) ?? tool.kinds?.[0])?.id ?? "";

  const record = (result: Result, run?: unknown) =>
    editing.change(result.quest, { reading: { ...reading, marks: result.marks ?? marks }, run });
  const change = (next: Quest) => record({ quest: withIdsGiven(form, next, things) }, typingRun());
  const showRule = (index?: number) => {
    setOpenRule(index);
    setTab("rules");
  };
  const inspect = (chosen?: Selection) => {
    select(chosen);
    if (chosen?.section === "rules") showRule(chosen.index);
    else if (chosen) setTab("piece");
  };
  /** It is saved at once, as the server's answer brings the floor and the walls. */
  const draw = (result: Result) => {
    record(result);
    editing.saveNow();
    setBegun(result.begun);
    inspect(result.selection);
  };
  const stroke = (made: Stroke) => {
    if (editing.tableIsBehind) {
      setWaiting([...waiting, made]);
      editing.saveNow();
    } else if (editing.table && picking) {
      if (picking.take(made)) setPicking(undefined);
    } else if (editing.table) draw(tool.use(made, kind));
  };
  useEffect(() => {
    const [next, ...rest] = waiting;
    if (!next || editing.tableIsBehind) return;
    setWaiting(rest);
    stroke(next);
  }, [waiting, editing.tableIsBehind]);

  const show = ({ section, number, at }: Pick<Finding, "section" | "number" | "at">) => {
    const drawn = SECTIONS.find((each) => each === section && number > 0);
    inspect(drawn && { section: drawn, index: number - 1 });
    if (!drawn) setTab(section === "goal" || section === "goals" ? "goal" : "quest");
    if (section === "stairs") setToolId("stairs");
    if (at) setFocus([...at]);
  };
  // The review of an import links to the entry that is to be corrected.
  useLayoutEffect(() => {
    const { section, number } = Object.fromEntries(here().searchParams);
    if (section) show({ section, number: Number(number), at: null });
  }, []);
  const [formHost, ruleHost] = hostsFor(subject, change, setPicking);
  const stopWaiting = () => {
    setPicking(undefined);
    setBegun(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") stopWaiting();
    const onMap = event.target instanceof SVGElement;
    if (event.key === "Delete" && selection && onMap) draw(removed(quest, marks, selection));
  };
  const pickTool = picking && {
    ...tool,
    id: "",
    drawsRectangles: false,
    hint: "",
  };

  return (
    <FormContext.Provider value={formHost}>
      <main class="workbench drafting" onKeyDown={onKeyDown}>
        <Toolbox
          tools={tools}
          tool={tool}
          kind={kind}
          onTool={(id) => {
            stopWaiting();
            setToolId(id);
          }}
          onKind={(id) => setKinds({ ...kinds, [toolId]: id })}
        />
        <Canvas
          size={canvasSize(quest, marks)}
          marks={marks}
          tool={pickTool ?? tool}
          focus={focus}
          request={picking?.request}
          onCancel={stopWaiting}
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
          <Wires
            quest={quest}
            form={form}
            palette={palette}
            marks={marks}
            things={things}
            open={tab === "rules" ? openRule : undefined}
            begun={begun}
          />
          {test.layer}
        </Canvas>
        <div class="inspector">
          <RuleContext.Provider value={ruleHost}>
            <Inspector
              editing={editing}
              subject={subject}
              floorplan={floorplan}
              tab={tab}
              selection={selection}
              openRule={openRule}
              balance={test.panel}
              onTab={setTab}
              onRule={(index) => {
                select(undefined);
                showRule(index);
              }}
              onChange={change}
              onDraw={draw}
            />
          </RuleContext.Provider>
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
