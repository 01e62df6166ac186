import { useState } from "preact/hooks";
import { DM, useFetched } from "../api";
import * as preferences from "../preferences";
import type { Listing, Scene, Settings } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, MasterField, PLAYERS, Select, Switch } from "../ui/fields";

interface Props {
  scene: Scene;
  online: boolean;
  onChange: (settings: Settings) => void;
  onClose: () => void;
}

export function SettingsDialog({ scene, online, onChange, onClose }: Props) {
  const games = useFetched<Listing[]>("/games").value;
  const topics = games?.find((game) => game.id === scene.game)?.topics;
  const [speed, setSpeed] = useState(preferences.speed());
  const [settings, setSettings] = useState(scene.settings);
  const [tipsReset, setTipsReset] = useState(false);
  const change = (changes: Partial<Settings>) => {
    setSettings({ ...settings, ...changes });
    onChange({ ...settings, ...changes });
  };
  const ask = (topic: string, asked: boolean) =>
    change({ muted: [...settings.muted.filter((id) => id !== topic), ...(asked ? [] : [topic])] });

  return (
    <Dialog title="Settings" onClose={onClose}>
      <Select
        label="Animation speed"
        value={speed}
        among={Object.fromEntries(Object.keys(preferences.SPEEDS).map((name) => [name, name]))}
        onChange={(name) => {
          preferences.setSpeed(name as preferences.Speed);
          setSpeed(name as preferences.Speed);
        }}
      />
      {!online && <p class="problem">The table cannot be changed until the connection is back.</p>}
      <fieldset disabled={!online}>
        <CasualSwitch value={settings.casual} onChange={(casual) => change({ casual })} />
        <h3 class="rubric">Who plays whom</h3>
        {scene.view.sheets.map(({ seat, card }) => (
          <Select
            key={seat}
            label={card.name}
            value={settings.seats[seat] ?? ""}
            among={PLAYERS}
            onChange={(who) => change({ seats: { ...settings.seats, [seat]: who } })}
          />
        ))}
        {settings.seats[DM] && (
          <MasterField
            value={settings.seats[DM]}
            onChange={(who) => change({ seats: { ...settings.seats, [DM]: who } })}
          />
        )}
        {!!topics?.length && <h3 class="rubric">Ask me</h3>}
        {topics?.map((topic) => (
          <Switch
            key={topic.id}
            label={topic.title}
            value={!settings.muted.includes(topic.id)}
            onChange={(asked) => ask(topic.id, asked)}
          />
        ))}
      </fieldset>
      <h3 class="rubric">Keys</h3>
      <p class="muted">
        On the board, the <kbd>arrows</kbd> pick a square, <kbd>Tab</kbd> a target, <kbd>Enter</kbd>{" "}
        plays it and <kbd>I</kbd> shows its card; <kbd>R</kbd> turns a tile. Anywhere: <kbd>B</kbd>{" "}
        board, <kbd>E</kbd> the yellow button, <kbd>U</kbd> undo, <kbd>H</kbd> hint, <kbd>S</kbd>{" "}
        skip.
      </p>
      <div class="buttons">
        <button
          type="button"
          disabled={tipsReset}
          onClick={() => {
            preferences.forgetTips();
            setTipsReset(true);
          }}
        >
          Show the tips again
        </button>
      </div>
    </Dialog>
  );
}
