import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { DM, FRIEND, PERSON, startTable } from "../api";
import { BalanceDialog } from "../balance/BalanceDialog";
import type { HeroInfo, Listing, Option, Scenario, Settings, Work } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, DiceField, MasterField, Menu, PLAYERS, Select, Switch } from "../ui/fields";
import { Portrait } from "../ui/Icon";
import { spelled } from "../workshop/values";
import { linkedDice, linkedOptions, linkedSeats } from "./linked";

type Value = Option["default"];

const OWN = "work:";

interface Props {
  game: Listing;
  works: Work[];
  first?: string;
  onClose: () => void;
}

/** The game with the user's own quests among its scenarios, and the heroes of the user's box. */
function withWorks(game: Listing, works: Work[], box?: Work): Listing {
  const party = game.scenarios[0]?.party ?? [];
  const playable = works.filter((work) => work.kind !== "box" && !work.errors);
  const own = playable.map(
    ({ id, title, summary, party: most }): Scenario => ({
      id: OWN + id,
      title: `${title} (yours)`,
      summary,
      party: party.slice(0, most),
      size: [1, most],
      sequel: "",
    }),
  );
  const heroes = box?.heroes.length ? box.heroes : game.heroes;
  return { ...game, heroes, scenarios: [...game.scenarios, ...own] };
}

export function Setup({ works, first, onClose, ...props }: Props) {
  const box = works.find(({ kind }) => kind === "box");
  const [ownBox, setOwnBox] = useState(true);
  const game = withWorks(props.game, works, ownBox ? box : undefined);
  const [scenario, setScenario] = useState(
    game.scenarios.find(({ id }) => id === first) ?? game.scenarios[0],
  );
  const [seated, setSeated] = useState(linkedSeats);
  const kept = game.heroes.map(({ id }) => id).filter((id) => id in seated);
  const [picked, setPicked] = useState(
    kept.length ? kept.slice(0, scenario?.size[1]) : (scenario?.party ?? []),
  );
  const [chosen, setChosen] = useState(() => (first ? linkedOptions(game) : {}));
  const [rewinds, setCasual] = useState<boolean>();
  const [dice, setDice] = useState<Settings["dice"]>(linkedDice);
  const [problem, setProblem] = useState("");
  const [testing, setTesting] = useState(false);

  const [fewest, most] = scenario?.size ?? [0, 0];
  const preset = game.presets[String(chosen.preset)] ?? {};
  const setting = (option: Option) => chosen[option.id] ?? preset[option.id] ?? option.default;
  const lacking = (hero: HeroInfo) => game.options.find((o) => o.id === hero.needs && !setting(o));
  const party = game.heroes.filter((h) => picked.includes(h.id) && !lacking(h)).map(({ id }) => id);
  const opposed = game.rivals ? picked.slice(1) : [DM];
  const player = (seat: string) => seated[seat] ?? (opposed.includes(seat) ? "heuristic" : PERSON);
  const seats = [...party, ...(game.mastered ? [DM] : [])];
  const casual = rewinds ?? !seats.map(player).includes(FRIEND);
  // Picking one too many sends home whoever was picked first.
  const pick = (hero: string, goes: boolean) =>
    setPicked(
      goes
        ? [...picked.filter((id) => party.includes(id)), hero].slice(-most)
        : picked.filter((other) => other !== hero),
    );
  const choose = (id: string, value: Value) =>
    setChosen({ ...(id === "preset" ? withoutPresets(game, chosen) : chosen), [id]: value });

  const table = {
    game: game.id,
    ...(scenario?.id.startsWith(OWN)
      ? { work: scenario.id.slice(OWN.length) }
      : { scenario: scenario?.id }),
    own_box: ownBox,
    party,
    options: chosen,
  };
  const start = () =>
    startTable({
      ...table,
      seats: Object.fromEntries(seats.map((seat) => [seat, player(seat)])),
      casual,
      dice,
    }).catch((error: Error) => setProblem(error.message));

  if (testing) return <BalanceDialog table={table} onClose={() => setTesting(false)} />;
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
      <h3 class="rubric">
        Who goes
        {fewest === most ? `: pick ${most}` : most < game.heroes.length && `: up to ${most}`}
      </h3>
      {game.heroes.map((hero) => (
        <div key={hero.id} class="field">
          <label class="field-label">
            <input
              type={most === 1 ? "radio" : "checkbox"}
              name="party"
              checked={party.includes(hero.id)}
              disabled={!!lacking(hero)}
              onChange={(e) => pick(hero.id, e.currentTarget.checked)}
            />
            <Portrait icon={hero.icon} colour={hero.colour} />
            <span class="field-words">
              {hero.name}{" "}
              <small>
                {lacking(hero) ? `Needs the option “${lacking(hero)?.title}”.` : hero.summary}
              </small>
            </span>
          </label>
          {party.includes(hero.id) && (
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
      {[...new Set(["", ...game.options.map((option) => option.group)])].map((group) => (
        <Fragment key={group}>
          <h3 class="rubric">{group || "Options"}</h3>
          {game.options
            .filter((option) => option.group === group)
            .map((option) => (
              <OptionField
                key={option.id}
                option={option}
                value={setting(option)}
                onChange={(value) => choose(option.id, value)}
              />
            ))}
          {!group && box && (
            <Switch
              label="Your box"
              help="Play with your own values and cards."
              value={ownBox}
              onChange={setOwnBox}
            />
          )}
          {!group && <CasualSwitch value={casual} onChange={setCasual} />}
          {!group && game.dice && <DiceField value={dice} onChange={setDice} />}
        </Fragment>
      ))}
      <div class="buttons pinned">
        <p class="problem" role="alert">
          {party.length < fewest ? `Pick ${fewest - party.length} more to go.` : problem}
        </p>
        <div class="buttons">
          <button type="button" disabled={party.length < fewest} onClick={() => setTesting(true)}>
            Test balance
          </button>
          <button type="button" class="main" disabled={party.length < fewest} onClick={start}>
            Start
          </button>
        </div>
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
  const name = (id: string) => (id.length <= 2 ? id.toUpperCase() : spelled(id)); // initials
  const among = option.values.map(String).map((id) => [id, name(id)]);
  const own = !option.values.includes(value);
  if (option.example) among.push([option.example, "Your own"]);
  return (
    <>
      <Select {...words} value={own ? option.example : value} among={Object.fromEntries(among)} />
      {own && (
        <label class="field">
          <span class="field-words">Written like {option.example}</span>
          <input type="text" value={value} onInput={(e) => onChange(e.currentTarget.value)} />
        </label>
      )}
    </>
  );
}
