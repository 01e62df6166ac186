import { useEffect, useRef, useState } from "preact/hooks";
import { markTipSeen, seenTips } from "../preferences";
import type { Line, Tip as TipText } from "../protocol";
import { CardFace } from "../ui/CardFace";
import { Dice } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { Spans } from "./Log";

/** Dice, a drawn card or a room's note, over the board for a moment. The log has the same. */
export function Exhibit({ line }: { line: Line }) {
  const kind = line.card ? "drawn" : line.style === "story" ? "story" : "thrown";
  return (
    <div class={`exhibit ${kind}`} aria-hidden="true">
      {line.card && (
        <div class="card">
          <CardFace card={line.card} />
        </div>
      )}
      {kind === "story" ? <Spans spans={line.text} /> : <Dice dice={line.dice} />}
    </div>
  );
}

/** One tip for each decision. It counts as read when it is dismissed or the game moves on. */
export function Tip({ tips, version }: { tips?: TipText[]; version: number }) {
  const [dismissed, setDismissed] = useState(-1);
  const shown = useRef<{ id: string; version: number }>();
  const done = () => {
    if (shown.current) markTipSeen(shown.current.id);
    shown.current = undefined;
  };
  if (shown.current?.version !== version) done();
  const seen = seenTips();
  const tip = dismissed === version ? undefined : tips?.find(({ id }) => !seen.includes(id));
  useEffect(() => {
    if (tip) shown.current = { id: tip.id, version };
  });
  if (!tip) return null;
  return (
    <p class="tip" role="status">
      <Icon icon="candle-light" />
      <span>{tip.text}</span>
      <button
        type="button"
        class="quiet"
        onClick={() => {
          done();
          setDismissed(version);
        }}
      >
        Got it
      </button>
    </p>
  );
}
