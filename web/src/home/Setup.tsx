import { useState } from "preact/hooks";
import { DM, PERSON, startTable } from "../api";
import type { Listing, Option } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, MasterField, Menu, PLAYERS, Select, Switch } from "../ui/fields";
import { Portrait } from "../ui/Icon";

type Value = Option["default"];

export function Setup(props: { game: Listing; first?: string; onClose: () => void }) {
  const { game, first, onClose } = props;
  const [scenario, setScenario] = useState(
    game.scenarios.find(({ id }) => id === first) ?? game.scenarios[0],
  );
  const [picked, setPicked] = useState(scenario?.party ?? []);
  const [seated, setSeated] = useState<Record<string, string>>({});
  const [chosen, setChosen] = useState<Record<string, Value>>({});
  const [casual, setCasual] = useState(true);
  const [problem, setProblem] = useState("");

  const [fewest, most] = scenario?.size ?? [0, 0];
  const player = (seat: string) => seated[seat] ?? (seat === DM ? "heuristic" : PERSON);
  const party = game.heroes.map((hero) => hero.id).filter((hero) => picked.includes(hero));
  // Picking one too many sends home whoever was picked first.
  const pick = (hero: string, goes: boolean) =>
    setPicked(goes ? [...picked, hero].slice(-most) : picked.filter((other) => other !== hero));
  const preset = game.presets[String(chosen.preset)] ?? {};
  const choose = (id: string, value: Value) =>
    setChosen({ ...(id === "preset" ? withoutPresets(game, chosen) : chosen), [id]: value });

  const start = () =>
    startTable({
      game: game.id,
      scenario: scenario?.id,
      party,
      options: chosen,
      seats: Object.fromEntries(
        [...party, ...(game.mastered ? [DM] : [])].map((seat) => [seat, player(seat)]),
      ),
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
          const next = game.scenarios.find((each) => each.id === id);
          setScenario(next);
          setPicked([...new Set([...picked, ...(next?.party ?? [])])].slice(0, next?.party.length));
        }}
      />
      <h3 class="rubric">Who goes{fewest === most && `: pick ${most}`}</h3>
      {game.heroes.map((hero) => (
        <div key={hero.id} class="field">
          <label class="field-label">
            <input
              type={most === 1 ? "radio" : "checkbox"}
              name="party"
              checked={picked.includes(hero.id)}
              onChange={(e) => pick(hero.id, e.currentTarget.checked)}
            />
            <Portrait icon={hero.icon} colour={hero.colour} />
            <span class="field-words">
              {hero.name} <small>{hero.summary}</small>
            </span>
          </label>
          {picked.includes(hero.id) && (
            <Menu
              name={`Who plays ${hero.name}`}
              value={player(hero.id)}
              among={PLAYERS}
              onChange={(who) => setSeated({ ...seated, [hero.id]: who })}
            />
          )}
        </div>
      ))}
      {game.mastered && (
        <MasterField value={player(DM)} onChange={(who) => setSeated({ ...seated, [DM]: who })} />
      )}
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
        {party.length < fewest ? `Pick ${fewest - party.length} more to go.` : problem}
      </p>
      <div class="buttons">
        <button type="button" class="main" disabled={party.length < fewest} onClick={start}>
          Start
        </button>
      </div>
    </Dialog>
  );
}

/** A new preset takes back the options that any preset sets, and leaves the others. */
function withoutPresets(game: Listing, chosen: Record<string, Value>) {
  const set = Object.values(game.presets).flatMap(Object.keys);
  return Object.fromEntries(Object.entries(chosen).filter(([id]) => !set.includes(id)));
}

function OptionField(props: { option: Option; value: Value; onChange: (value: Value) => void }) {
  const { option, value, onChange } = props;
  const words = { label: option.title, help: option.help, onChange };
  if (typeof value === "boolean") return <Switch {...words} value={value} />;
  const among = option.values.map(String).map((id) => [id, id[0]?.toUpperCase() + id.slice(1)]);
  return <Select {...words} value={value} among={Object.fromEntries(among)} />;
}
