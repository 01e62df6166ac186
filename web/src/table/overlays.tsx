import { useEffect, useRef, useState } from "preact/hooks";
import { markTipSeen, seenTips } from "../preferences";
import type { Line, Tip as TipText } from "../protocol";
import { CardFace } from "../ui/CardFace";
import { Dice } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { _ } from "../words";
import { Spans } from "./Log";

/** Dice, a drawn card or a room's note, over the board for a moment. The log has the same. */
export function Highlight({ line }: { line: Line }) {
  const kind = kindOf(line);
  return (
    <div class={`highlight ${kind}`} aria-hidden="true">
      {line.card && (
        <div class="card">
          <CardFace card={line.card} />
        </div>
      )}
      {kind === "story" ? <Spans spans={line.text} /> : <Dice dice={line.dice} />}
    </div>
  );
}

function kindOf({ card, style }: Line) {
  if (card) return "drawn";
  return style === "story" ? "story" : "thrown";
}

const DECISIONS_PER_TIP = 6;

/** A tip stays until it is tried or dismissed, or has been passed over for a few decisions. */
export function Tip({ tips, version }: { tips?: TipText[]; version: number }) {
  const [dismissed, setDismissed] = useState(-1);
  const shown = useRef<Record<string, Set<number>>>({});
  const seen = seenTips();
  const tip = dismissed === version ? undefined : tips?.find(({ id }) => !seen.includes(id));
  useEffect(() => {
    if (!tip) return;
    const versions = (shown.current[tip.id] ?? new Set()).add(version);
    shown.current[tip.id] = versions;
    return () => {
      if (versions.size >= DECISIONS_PER_TIP) markTipSeen(tip.id);
    };
  }, [tip?.id, version]);
  if (!tip) return null;
  return (
    <p class="tip" role="status">
      <Icon icon="candle-light" />
      <span>{tip.text}</span>
      <button
        type="button"
        class="quiet"
        onClick={() => {
          markTipSeen(tip.id);
          setDismissed(version);
        }}
      >
        {_("Got it")}
      </button>
    </p>
  );
}
