import type { Door } from "../../protocol";
import { Glyph } from "../../ui/Icon";
import { cellId, type Point, UNIT } from "../geometry";
import { focusable, outlineClasses, type Spots } from "../spots";

export function doorCentre({ start, end }: Door): Point {
  return [((start[0] + end[0]) / 2) * UNIT, ((start[1] + end[1]) / 2) * UNIT];
}

export function Doorway({ door, spots }: { door: Door; spots: Spots }) {
  const [x, y] = door.start;
  const upright = x === door.end[0];
  const before: Point = upright ? [x - 1, y] : [x, y - 1];
  const dark = spots.has(cellId(before)) ? Number(!spots.has(cellId(door.start))) : -1;
  return (
    <g
      class={`door ${door.open ? "open" : ""} ${door.secret ? "secret" : ""} ${outlineClasses(spots, door.id)}`}
      data-target={door.id}
      transform={`translate(${doorCentre(door).join()}) rotate(${upright ? -90 : 0})`}
      {...focusable(spots, door.id)}
    >
      <DoorArt door={door} dark={dark} />
    </g>
  );
}

/** A door's drawing, lying along the x axis. `dark` is the side, if any, that is unexplored. */
function DoorArt({ door, dark }: { door: Door; dark: number }) {
  const half = UNIT / 2;
  return (
    <>
      {!door.open && (
        <rect
          class="hit"
          x={-half}
          y={dark < 0 ? -UNIT : -12}
          width={UNIT}
          height={dark ? UNIT + 12 : 24}
        />
      )}
      {door.open ? (
        <rect class="sill" x={-half} y="-6" width={UNIT} height="12" />
      ) : (
        <>
          <rect
            class="outline"
            x={-half + 1}
            y={dark < 0 ? -26 : -14}
            width={UNIT - 2}
            height={dark ? 40 : 28}
            rx="7"
          />
          <rect class="leaf" x={-half} y="-8" width={UNIT} height="16" />
          <path class="planks" d="M-14-8v16M-5-8v16M5-8v16M14-8v16" />
        </>
      )}
      {[-half - 4, half - 6].map((x) => (
        <rect key={x} class="jamb" x={x} y="-11" width="10" height="22" rx="2" />
      ))}
      {(door.locked || door.note) && !door.open && (
        <g
          class={`lock ${door.locked ? "" : "rigged"}`}
          transform={`rotate(${door.start[0] === door.end[0] ? 90 : 0})`}
        >
          <circle r="13" />
          {door.locked ? <Glyph icon="padlock" size={19} /> : <Glyph icon="cog" size={19} />}
        </g>
      )}
    </>
  );
}
