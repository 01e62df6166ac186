import { memo } from "preact/compat";
import { centre, type Point, UNIT } from "../../board/geometry";
import type { Field, Palette } from "../../protocol";
import { isSquare, referencesIn, thingFor } from "../rules/names";
import type { Table } from "../values";
import { squaresOf } from "./pieces";
import { type Marks, type Quest, samePoint } from "./quest";
import type { QuestThing } from "./things";

/** More would be a tangle. The rule that is open is always drawn. */
const MOST_RULES = 60;
const MOST_ENDS = 8;
/** How far short of a piece's middle an arrow stops, in the drawing's units. */
const CLEARANCE = 24;
/** How far a line bends, as a share of its length, so that two between the same things differ. */
const BEND = 0.16;

interface Props {
  quest: Quest;
  /** With the fields of rules. */
  form: Field;
  palette: Palette;
  marks: Marks;
  things: QuestThing[];
  open?: number;
  begun?: Point;
}

/** Arrows from what sets each rule off to what it acts on, and lines between linked squares. */
export const Wires = memo(({ quest, form, palette, marks, things, open, begun }: Props) => {
  const endsOf = (parts: Table) =>
    referencesIn(form, { rules: [parts] })
      .flatMap(([field, value]): Point[] => {
        if (isSquare(value)) return [value];
        const selection = thingFor(things, field, value)?.selection;
        const squares = selection ? squaresOf(quest, palette, marks, selection) : [];
        if (selection?.section === "links") return squares;
        return squares.length ? [middleOf(squares)] : [];
      })
      .filter((end, n, ends) => ends.findIndex((other) => samePoint(other, end)) === n)
      .slice(0, MOST_ENDS);
  return (
    <g class="wires">
      {["rule-head", "link-head"].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 4 4"
          refX="3"
          refY="2"
          markerWidth="4"
          markerHeight="4"
          orient="auto-start-reverse"
        >
          <path class={id} d="M0 0L4 2L0 4z" />
        </marker>
      ))}
      {quest.links?.map(
        ({ between, ...link }, n) =>
          between && (
            <path
              key={n}
              class="link-wire"
              d={arc(...between)}
              marker-start={link["one-way"] ? undefined : "url(#link-head)"}
              marker-end="url(#link-head)"
            />
          ),
      )}
      {begun && (
        <circle class="link-wire" transform={`translate(${centre(begun)})`} r={CLEARANCE} />
      )}
      {quest.rules?.map(({ when, at, if: _conditions, ...rest }, n) => {
        if (n >= MOST_RULES && n !== open) return null;
        const [causes, effects] = [endsOf({ when }), endsOf(rest)];
        if (at && !causes.length) causes.push(at);
        return <RuleWires key={n} causes={causes} effects={effects} isOpen={n === open} />;
      })}
    </g>
  );
});

function RuleWires(props: { causes: Point[]; effects: Point[]; isOpen: boolean }) {
  const { causes, effects, isOpen } = props;
  const pairs = causes.flatMap((from) =>
    effects.filter((to) => !samePoint(from, to)).map((to) => arc(from, to)),
  );
  return (
    <g class={`rule-wires ${isOpen ? "open" : ""}`}>
      {pairs.map((path) => (
        <path key={path} d={path} marker-end="url(#rule-head)" />
      ))}
      {isOpen &&
        [...causes, ...effects].map((at, n) => (
          <circle key={n} transform={`translate(${centre(at)})`} r={UNIT / 2} />
        ))}
    </g>
  );
}

/** In squares, so a door's lies on its wall. */
function middleOf(squares: Point[]): Point {
  const mean = (axis: 0 | 1) => squares.reduce((sum, at) => sum + at[axis], 0) / squares.length;
  return [mean(0), mean(1)];
}

function arc(from: Point, to: Point): string {
  const [[ax, ay], [bx, by]] = [centre(from), centre(to)];
  const [cx, cy] = [(ax + bx) / 2 + (by - ay) * BEND, (ay + by) / 2 - (bx - ax) * BEND];
  const short = (x: number, y: number) => {
    const share = Math.min(0.8, CLEARANCE / Math.hypot(cx - x, cy - y));
    return `${x + (cx - x) * share} ${y + (cy - y) * share}`;
  };
  return `M${short(ax, ay)}Q${cx} ${cy} ${short(bx, by)}`;
}
