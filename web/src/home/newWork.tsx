import { useEffect, useState } from "preact/hooks";
import { CAMPAIGN, call, startTable, useFetched } from "../api";
import { intentFor } from "../ids";
import type { Added, Bench, Listing, NewWork } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Menu, Select } from "../ui/fields";
import { editorLink } from "../workshop/useDraft";
import { spelled } from "../workshop/values";

export async function makeWork(request: NewWork): Promise<void> {
  const { id } = await call<Added>("/works", "POST", { ...request, intent: intentFor(request) });
  location.assign(editorLink(id));
}

interface Props {
  game: Listing;
  onClose: () => void;
}

export function MakeDialog({ game, onClose }: Props) {
  const bench = useFetched<Bench>(`/games/${game.id}/bench`).value;
  const [problem, setProblem] = useState("");
  const make = (request: Partial<NewWork>) =>
    makeWork({ game: game.id, ...request }).catch((error: Error) => setProblem(error.message));
  const way = (name: string, help: string, request: Partial<NewWork>) => (
    <button type="button" class="menu-item" onClick={() => make(request)}>
      <span class="field-words">
        {name}
        <small>{help}</small>
      </span>
    </button>
  );
  const bundled = game.scenarios
    .filter(({ id }) => id !== CAMPAIGN)
    .map(({ id, title }) => [id, title]);
  return (
    <Dialog title="Make a quest" problem={problem} onClose={onClose}>
      {way("From nothing", "Draw rooms of any shape.", {})}
      {bench?.palette.board &&
        way("On the game's board", "Pick its rooms, to play on a real board too.", { board: true })}
      {way("A campaign", "Chain your quests and ours.", { kind: "campaign" })}
      <Menu
        name="From one of ours"
        value=""
        among={{ "": "From one of ours…", ...Object.fromEntries(bundled) }}
        onChange={(id) => id && make({ bundled: id })}
      />
    </Dialog>
  );
}

const SEEDS = 1_000_000;

export function RandomDialog({ game, onClose }: Props) {
  const bench = useFetched<Bench>(`/games/${game.id}/bench`).value;
  const [random, setRandom] = useState({
    seed: Math.floor(Math.random() * SEEDS),
    size: "medium",
    difficulty: "normal",
  });
  const [problem, setProblem] = useState("");
  const fail = (error: Error) => setProblem(error.message);
  useEffect(() => setProblem(""), [random]);
  const among = (ids: string[]) => Object.fromEntries(ids.map((id) => [id, spelled(id)]));
  return (
    <Dialog title="Random dungeon" problem={problem} onClose={onClose}>
      <Select
        label="Size"
        value={random.size}
        among={among(bench?.sizes ?? [random.size])}
        onChange={(size) => setRandom({ ...random, size })}
      />
      <Select
        label="Difficulty"
        value={random.difficulty}
        among={among(bench?.difficulties ?? [random.difficulty])}
        onChange={(difficulty) => setRandom({ ...random, difficulty })}
      />
      <label class="field">
        <span class="field-words">
          Seed<small>The same number gives the same dungeon.</small>
        </span>
        <input
          type="number"
          class="seed"
          defaultValue={random.seed}
          onInput={({ currentTarget: box }) =>
            setRandom({ ...random, seed: Math.trunc(box.valueAsNumber) || 0 })
          }
        />
      </label>
      <div class="buttons">
        <button
          type="button"
          class="main"
          data-first
          onClick={() => startTable({ game: game.id, random }).catch(fail)}
        >
          Play it unseen
        </button>
        <button type="button" onClick={() => makeWork({ game: game.id, random }).catch(fail)}>
          Keep it, and open the editor
        </button>
      </div>
    </Dialog>
  );
}
