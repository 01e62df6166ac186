import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "../protocol";
import type { Point } from "../table/playback";
import { ChoiceList, ChoiceText } from "../ui/ChoiceList";

interface Props {
  /** The target's centre, its radius and the frame's size, in pixels. */
  place: { at: Point; radius: number; frame: Point };
  /** Set when the path comes from above, so that the popup does not hide it. */
  below: boolean;
  title: string;
  choices: Choice[];
  refusal?: string;
  /** Pinned by a click, it takes clicks itself. Otherwise it is a tooltip. */
  pinned: boolean;
  onChoose: (choice: Choice) => void;
  onPreview: (choice: Choice) => void;
  onTurn?: () => void;
  onInspect?: () => void;
}

const GAP = 8;

export function Popup({ place, below, title, choices, refusal, pinned, ...on }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { offsetWidth, offsetHeight, style } = box.current;
    const { at, radius, frame } = place;
    const above = at[1] - radius - GAP - offsetHeight;
    const under = at[1] + radius + GAP;
    const lowest = frame[1] - offsetHeight - GAP;
    const top = above < GAP || (below && under <= lowest) ? Math.min(under, lowest) : above;
    style.top = `${Math.max(GAP, top)}px`;
    style.left = `${Math.max(GAP, Math.min(at[0] - offsetWidth / 2, frame[0] - offsetWidth - GAP))}px`;
  });
  useLayoutEffect(() => {
    if (pinned) box.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [pinned]);

  return (
    <div ref={box} class={`popup ${pinned ? "pinned" : ""}`} aria-hidden={!pinned}>
      {title && <p class="rubric">{title}</p>}
      {pinned ? (
        <ChoiceList choices={choices} onChoose={on.onChoose} onPreview={on.onPreview} />
      ) : (
        choices.map((choice) => (
          <p key={choice.option + choice.follow_up} class="choice">
            <ChoiceText choice={choice} />
          </p>
        ))
      )}
      {pinned && on.onTurn && (
        <button type="button" onClick={on.onTurn}>
          Turn it
        </button>
      )}
      {refusal && <p class="refusal">{refusal}</p>}
      {pinned && on.onInspect && (
        <button type="button" class="quiet" onClick={on.onInspect}>
          Show its card
        </button>
      )}
    </div>
  );
}
