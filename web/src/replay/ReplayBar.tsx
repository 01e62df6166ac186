import { Latest } from "../table/Log";
import { useShortcuts } from "../table/useShortcuts";
import { Icon } from "../ui/Icon";
import { _, pgettext } from "../words";
import type { Replay } from "./useReplay";

interface Props {
  replay: Replay;
  /** Others are waiting for this person at the table. */
  yourTurn: boolean;
  onSummary: () => void;
  onClose: () => void;
}

export function ReplayBar(props: Props) {
  const { table, frame, move, running, go, run } = props.replay;
  useShortcuts({ ",": () => go(move - 1), ".": () => go(move + 1) });
  return (
    <section class="prompt replay" aria-label={_("Replay")} data-move={frame.move}>
      <p class="prompt-line" role="status">
        <strong>{_("Move {move} of {moves}", { move: frame.move, moves: frame.moves })}</strong>
        <Latest log={table.stage.log} />
      </p>
      <input
        type="range"
        aria-label={pgettext("replay", "Move")}
        min={0}
        max={frame.moves}
        value={move}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <button type="button" title={_("Back a move (,)")} onClick={() => go(move - 1)}>
          <Icon icon="previous-button" />
          <span class="word">{pgettext("replay", "Back")}</span>
        </button>
        <button type="button" onClick={() => run(!running)}>
          {running ? <Icon icon="pause-button" /> : <Icon icon="play-button" />}
          <span class="word">{running ? _("Pause") : pgettext("replay", "Play")}</span>
        </button>
        <button type="button" title={_("On a move (.)")} onClick={() => go(move + 1)}>
          <Icon icon="next-button" />
          <span class="word">{pgettext("replay", "Next")}</span>
        </button>
      </div>
      <div class="buttons leave">
        {frame.move === frame.moves && (
          <button type="button" onClick={props.onSummary}>
            {_("Summary")}
          </button>
        )}
        <button type="button" class="main" onClick={props.onClose}>
          {props.yourTurn ? _("Your turn") : _("To the table")}
        </button>
      </div>
    </section>
  );
}
