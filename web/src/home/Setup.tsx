import { useState } from "preact/hooks";
import { PERSON, startTable } from "../api";
import type { Listing, Option } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, PLAYERS, Select, Switch } from "../ui/fields";
import { Portrait } from "../ui/Icon";

type Value = Option["default"];

const ABSENT = "";

export function Setup({ game, onClose }: { game: Listing; onClose: () => void }) {
  const [scenario, setScenario] = useState(game.scenarios[0]);
  const [seated, setSeated] = useState<Record<string, string>>({});
  const [chosen, setChosen] = useState<Record<string, Value>>({});
  const [casual, setCasual] = useState(true);
  const [problem, setProblem] = useState("");

  const player = (hero: string) =>
    seated[hero] ?? (scenario?.party.includes(hero) ? PERSON : ABSENT);
  const party = game.heroes.map((hero) => hero.id).filter((hero) => player(hero) !== ABSENT);
  const preset = game.presets[String(chosen.preset)] ?? {};
  const choose = (id: string, value: Value) =>
    setChosen(id === "preset" ? { preset: value } : { ...chosen, [id]: value });

  const start = () =>
    startTable({
      game: game.id,
      scenario: scenario?.id,
      party,
      options: chosen,
      seats: Object.fromEntries(party.map((hero) => [hero, player(hero)])),
      casual,
    }).catch((error: Error) => setProblem(error.message));

  return (
    <Dialog title="Set up a table" onClose={onClose}>
      <Select
        label="Scenario"
        help={scenario?.summary}
        value={scenario?.id ?? ""}
        among={Object.fromEntries(game.scenarios.map((each) => [each.id, each.title]))}
        onChange={(id) => {
          setScenario(game.scenarios.find((each) => each.id === id));
          setSeated({});
        }}
      />
      <h3 class="rubric">Who plays whom</h3>
      {game.heroes.map((hero) => (
        <Select
          key={hero.id}
          label={
            <>
              <Portrait icon={hero.icon} colour={hero.colour} />
              <span class="field-words">
                {hero.name} <small>{hero.summary}</small>
              </span>
            </>
          }
          value={player(hero.id)}
          among={{ ...PLAYERS, [ABSENT]: "Stays at home" }}
          onChange={(who) => setSeated({ ...seated, [hero.id]: who })}
        />
      ))}
      <h3 class="rubric">Options</h3>
      {game.options.map((option) => (
        <OptionField
          key={option.id}
          option={option}
          value={chosen[option.id] ?? preset[option.id] ?? option.default}
          onChange={(value) => choose(option.id, value)}
        />
      ))}
      <CasualSwitch value={casual} onChange={setCasual} />
      <p class="problem" role="alert">
        {party.length ? problem : "At least one hero must go."}
      </p>
      <div class="buttons">
        <button type="button" class="main" disabled={!party.length} onClick={start}>
          Start
        </button>
      </div>
    </Dialog>
  );
}

function OptionField(props: { option: Option; value: Value; onChange: (value: Value) => void }) {
  const { option, value, onChange } = props;
  const words = { label: option.title, help: option.help, onChange };
  if (typeof value === "boolean") return <Switch {...words} value={value} />;
  const among = option.values.map(String).map((id) => [id, id[0]?.toUpperCase() + id.slice(1)]);
  return <Select {...words} value={value} among={Object.fromEntries(among)} />;
}
