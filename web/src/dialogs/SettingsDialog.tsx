import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api";
import type { Group } from "../friends/group";
import { Seats } from "../friends/Seats";
import * as preferences from "../preferences";
import type { Listing, Scene, Settings } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, DiceField, HandheldSwitch, Select, Switch } from "../ui/fields";

interface Props {
  table: LiveTable;
  scene: Scene;
  group: Group;
  handheld: boolean;
  onHandheld: (handheld: boolean) => void;
  onClose: () => void;
}

export function SettingsDialog({ table, scene, group, handheld, onHandheld, onClose }: Props) {
  const game = useFetched<Listing[]>("/games").value?.find(({ id }) => id === scene.game);
  const [speed, setSpeed] = useState(preferences.speed());
  const [tipsReset, setTipsReset] = useState(false);
  const stored = (table.news.scene ?? scene).settings;
  // A switch moves at once, and moves back if the table refuses.
  const [wanted, setWanted] = useState<Partial<Settings>>({});
  useEffect(() => setWanted({}), [table.refusal]);
  const settings = { ...stored, ...wanted };
  const change = (changes: Partial<Settings>) => {
    setWanted({ ...wanted, ...changes });
    const { muted: topics } = changes;
    table.send(
      topics
        ? { kind: "mute", topics }
        : { kind: "configure", settings: { ...settings, ...changes } },
    );
  };
  const ask = (topic: string, asked: boolean) =>
    change({ muted: [...settings.muted.filter((id) => id !== topic), ...(asked ? [] : [topic])] });

  return (
    <Dialog title="Settings" problem={table.refusal} onClose={onClose}>
      <Select
        label="Animation speed"
        value={speed}
        among={Object.fromEntries(Object.keys(preferences.SPEEDS).map((name) => [name, name]))}
        onChange={(name) => {
          preferences.setSpeed(name as preferences.Speed);
          setSpeed(name as preferences.Speed);
        }}
      />
      {group.joined && <HandheldSwitch value={handheld} onChange={onHandheld} />}
      {!table.online && (
        <p class="problem">The table cannot be changed until the connection is back.</p>
      )}
      {group.joined && (
        <fieldset disabled={!table.online}>
          {group.hosting && (
            <CasualSwitch value={settings.casual} onChange={(casual) => change({ casual })} />
          )}
          {group.hosting && game?.dice && (
            <DiceField value={settings.dice} onChange={(dice) => change({ dice })} />
          )}
          <h3 class="rubric">Who plays whom</h3>
          <Seats table={table} group={group} sheets={scene.view.sheets} />
          {!!game?.topics.length && <h3 class="rubric">Ask me</h3>}
          {game?.topics.map((topic) => (
            <Switch
              key={topic.id}
              label={topic.title}
              value={!settings.muted.includes(topic.id)}
              onChange={(asked) => ask(topic.id, asked)}
            />
          ))}
        </fieldset>
      )}
      <h3 class="rubric">Keys</h3>
      <p class="muted">
        On the board, the <kbd>arrows</kbd> pick a square, <kbd>Tab</kbd> a target, <kbd>Enter</kbd>{" "}
        plays it and <kbd>I</kbd> shows its card; <kbd>R</kbd> turns a tile. Anywhere: <kbd>B</kbd>{" "}
        board, <kbd>E</kbd> the yellow button, <kbd>1</kbd> to <kbd>9</kbd> those beside it,{" "}
        <kbd>U</kbd> undo, <kbd>H</kbd> hint, <kbd>S</kbd> skip, <kbd>M</kbd> mute. In a replay,{" "}
        <kbd>,</kbd> and <kbd>.</kbd> step.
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
