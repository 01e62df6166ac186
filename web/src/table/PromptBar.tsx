import { INVITED, RETURNING } from "../api";
import type { Group } from "../friends/group";
import { NextGame } from "../friends/NextGame";
import { ReturnRequests } from "../friends/ReturnRequests";
import { Waiting } from "../friends/Waiting";
import type { Choice, Scene } from "../protocol";
import { CardButton } from "../ui/CardFace";
import { Dice } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { Latest } from "./Log";
import { onlyBots } from "./playback";
import type { Open } from "./TableDialogs";
import { useShortcuts } from "./useShortcuts";
import { hintedChoice, type LiveTable } from "./useTable";

interface Props {
  table: LiveTable;
  scene: Scene;
  group: Group;
  onOpen: (dialog: Open) => void;
}

const isFace = ({ dice, label }: Choice) => dice.length === 1 && dice[0]?.label === label;
const isLast = (choice: Choice) => Number(choice.weight === "main" || isFace(choice));

export function PromptBar({ table, scene, group, onOpen }: Props) {
  const { stage } = table;
  const { prompt, ending } = scene.view;
  // The buttons stay, disabled, while a click is in flight, so the bar does not flicker.
  const shown = stage.playing ? undefined : prompt;
  // The main answer is always last and the tools first, so a repeated click lands where it did.
  const buttons = (shown?.choices.filter((choice) => !choice.target) ?? []).sort(
    (a, b) => isLast(a) - isLast(b),
  );
  const watching = onlyBots(scene) && !ending && !prompt?.choices.length;
  // A die's faces have numbers of their own, which these would contradict.
  const numbered = buttons.filter((choice) => !isLast(choice)).slice(0, 9);
  // With a menu open on the board, a number could be meant for one of its lines.
  const press = (choice: Choice) => document.querySelector(".popup.pinned") || table.choose(choice);
  useShortcuts(Object.fromEntries(numbered.map((choice, n) => [n + 1, () => press(choice)])));
  const hinted = hintedChoice(table);
  const aim = scene.view.pieces.find((piece) => piece.id === hinted?.target && piece.health);
  const mute = (topic: string) =>
    table.send({ kind: "mute", topics: [...scene.settings.muted, topic] });

  return (
    <section class="prompt" aria-label="What to do now">
      <div class="prompt-notes">
        {table.refusal && (
          <p class="note problem" role="alert">
            {table.refusal}
          </p>
        )}
        <ReturnRequests table={table} group={group} />
        {group.you === RETURNING && (
          <p class="note" role="status">
            The host has been asked to let you back in.
          </p>
        )}
        {hinted && (
          <p class="note hint" role="status" data-option={hinted.option} data-aim={hinted.target}>
            <span>
              {aim && `${aim.card.name}: `}
              <strong>{hinted.label}</strong>
              {table.hint?.why && `, ${table.hint.why}`}.
            </span>
            <button type="button" onClick={() => table.choose(hinted)}>
              Play it
            </button>
          </p>
        )}
      </div>
      {watching && (
        <button type="button" class="pause" onClick={() => table.pause(!stage.paused)}>
          {stage.paused ? <Icon icon="play-button" /> : <Icon icon="pause-button" />}
          {stage.paused ? "Play on" : "Pause"}
        </button>
      )}
      {!watching && (group.played.length > 0 || !group.shared) && group.joined && (
        <div class="buttons tools">
          <button
            type="button"
            title="Ask the bot (H)"
            aria-disabled={!table.asked}
            onClick={table.askHint}
          >
            <Icon icon="light-bulb" />
            <span class="word">Hint</span>
          </button>
          <button
            type="button"
            title="Take back your last move (U)"
            aria-disabled={!(table.settled && scene.can_undo)}
            onClick={table.undo}
          >
            <Icon icon="anticlockwise-rotation" />
            <span class="word">Undo</span>
          </button>
        </div>
      )}
      {/* Far from the answers, so that a late click on it cannot end a turn. */}
      {stage.playing && (
        <button type="button" onClick={table.skip}>
          Skip
        </button>
      )}
      <p class="prompt-line">
        <span role="status">
          {!table.online ? (
            <strong class="problem">The connection is lost. Trying again; the game is safe.</strong>
          ) : (
            !stage.playing && (
              <>
                <strong>{ending?.title ?? (stage.paused ? "Paused." : prompt?.text)}</strong>{" "}
                <span class="muted">{prompt?.detail}</span>
              </>
            )
          )}
        </span>
        {stage.playing && <Latest log={stage.log} />}
        {shown && <Dice dice={shown.dice} />}
      </p>
      {!!shown?.cards.length && (
        <div class="prompt-cards">
          {shown.cards.map((card) => (
            <CardButton
              key={card.id}
              card={card}
              usable={table.choicesFor(card.id).length > 0}
              onOpen={(id) => onOpen({ dialog: "card", id })}
            />
          ))}
        </div>
      )}
      <div class="buttons answers">
        {shown && !shown.choices.length && (
          <Waiting table={table} group={group} seat={shown.seat} />
        )}
        {group.you === INVITED && (
          <button type="button" class="main" onClick={() => onOpen({ dialog: "join" })}>
            Join
          </button>
        )}
        <NextGame table={table} group={group} />
        {shown?.topic && group.played.includes(shown.seat) && (
          <button type="button" class="quiet" onClick={() => mute(shown.topic)}>
            Don't ask again
          </button>
        )}
        {buttons.map((choice) => (
          <button
            key={choice.option}
            type="button"
            class={`${choice.weight} ${choice === hinted ? "hinted" : ""} ${isFace(choice) ? "face" : ""}`}
            title={choice.detail}
            data-option={choice.option}
            aria-keyshortcuts={
              numbered.includes(choice) ? `${numbered.indexOf(choice) + 1}` : undefined
            }
            aria-disabled={!table.asked}
            onClick={(event) => (event.detail < 2 || isFace(choice)) && table.choose(choice)}
          >
            {choice.icon && <Icon icon={choice.icon} />}
            {!isFace(choice) && choice.label}
            <Dice dice={choice.dice} />
          </button>
        ))}
        {stage.opening && scene.view.campaign?.interlude && (
          <button type="button" class="main" onClick={table.begin}>
            Continue
          </button>
        )}
        {ending && !stage.playing && (
          <button type="button" class="main" onClick={() => onOpen({ dialog: "ending" })}>
            The ending
          </button>
        )}
      </div>
    </section>
  );
}
