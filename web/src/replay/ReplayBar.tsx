import { Latest } from "../table/Log";
import { useShortcuts } from "../table/useShortcuts";
import { Icon } from "../ui/Icon";
import type { Replay } from "./useReplay";

interface Props {
  replay: Replay;
  /** Others are waiting for this person at the table. */
  wanted: boolean;
  onSummary: () => void;
  onClose: () => void;
}

export function ReplayBar(props: Props) {
  const { table, frame, move, running, go, run } = props.replay;
  useShortcuts({ ",": () => go(move - 1), ".": () => go(move + 1) });
  return (
    <section class="prompt replay" aria-label="Replay" data-move={frame.move}>
      <p class="prompt-line" role="status">
        <strong>
          Move {frame.move} of {frame.moves}
        </strong>
        <Latest log={table.stage.log} />
      </p>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={frame.moves}
        value={move}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <button type="button" title="Back a move (,)" onClick={() => go(move - 1)}>
          <Icon icon="previous-button" />
          <span class="word">Back</span>
        </button>
        <button type="button" onClick={() => run(!running)}>
          {running ? <Icon icon="pause-button" /> : <Icon icon="play-button" />}
          <span class="word">{running ? "Pause" : "Play"}</span>
        </button>
        <button type="button" title="On a move (.)" onClick={() => go(move + 1)}>
          <Icon icon="next-button" />
          <span class="word">Next</span>
        </button>
      </div>
      <div class="buttons leave">
        {frame.move === frame.moves && (
          <button type="button" onClick={props.onSummary}>
            Summary
          </button>
        )}
        <button type="button" class="main" onClick={props.onClose}>
          {props.wanted ? "Your turn" : "To the table"}
        </button>
      </div>
    </section>
  );
}
