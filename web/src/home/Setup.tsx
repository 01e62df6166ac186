import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DM, FRIEND, startTable } from "../api";
import { BalanceDialog } from "../balance/BalanceDialog";
import type { Before, HeroInfo, Listing, Scenario, Settings, Work } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { CasualSwitch, DiceField, MasterField, Menu, PLAYERS, Select, Switch } from "../ui/fields";
import { Portrait } from "../ui/Icon";
import { type Chosen, choosing, lacking, OptionField, settingsOf } from "./options";
import { atMost, type Member, partyOf, usualParty, withHero } from "./party";

const OWN = "work:";

interface Props {
  game: Listing;
  works: Work[];
  /** The table that this one follows. */
  before?: Before;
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

export function Setup({ works, before, onClose, ...props }: Props) {
  const box = works.find(({ kind }) => kind === "box");
  const [ownBox, setOwnBox] = useState(true);
  const game = withWorks(props.game, works, ownBox ? box : undefined);
  const same = before?.game === game.id ? before : undefined;
  const [scenarioId, setScenario] = useState(same?.scenario);
  // Until the user has had a say, each scenario brings its own party.
  const [picked, setPicked] = useState(same && partyOf(same));
  const [master, setMaster] = useState(before?.seats[DM] ?? "heuristic");
  const [chosen, setChosen] = useState<Chosen>(same?.options ?? {});
  const [rewinds, setCasual] = useState<boolean>();
  const [dice, setDice] = useState<Settings["dice"]>(before?.dice ?? "engine");
  const [problem, setProblem] = useState("");
  const [testing, setTesting] = useState(false);
  useEffect(() => setProblem(""), [scenarioId, picked, master, chosen, ownBox]);

  const scenario = game.scenarios.find(({ id }) => id === scenarioId) ?? game.scenarios[0];
  const [fewest, most] = scenario?.size ?? [0, 0];
  const barredBy = (hero: HeroInfo) => lacking(game, chosen, [hero.needs]);
  const allowed = game.heroes.filter((hero) => !barredBy(hero)).map(({ id }) => id);
  const members = atMost(
    (picked ?? usualParty(game, scenario, before)).filter(({ hero }) => allowed.includes(hero)),
    most,
  );
  const seats = Object.fromEntries(members.map(({ hero, player }) => [hero, player]));
  const party = allowed.filter((hero) => hero in seats);
  if (game.mastered) seats[DM] = master;
  // A rewind can take back other people's moves, so a shared table has to choose it.
  const newlyShared = Object.values(seats).includes(FRIEND) && !before?.shared;
  const casual = rewinds ?? (!newlyShared && (before?.casual ?? true));
  const pick = (hero: string, goes: boolean) =>
    setPicked(goes ? withHero(game, members, hero, most) : members.filter((m) => m.hero !== hero));
  const seat = (member: Member) =>
    setPicked(members.map((each) => (each.hero === member.hero ? member : each)));

  const table = {
    game: game.id,
    ...(scenario?.id.startsWith(OWN)
      ? { work: scenario.id.slice(OWN.length) }
      : { scenario: scenario?.id }),
    own_box: ownBox,
    party,
    options: settingsOf(game, chosen),
  };
  const start = () =>
    startTable({
      ...table,
      seats,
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
        onChange={setScenario}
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
              disabled={!!barredBy(hero)}
              onChange={(e) => pick(hero.id, e.currentTarget.checked)}
            />
            <Portrait icon={hero.icon} colour={hero.colour} />
            <span class="field-words">
              {hero.name}{" "}
              <small>
                {barredBy(hero) ? `Needs the option “${barredBy(hero)?.title}”.` : hero.summary}
              </small>
            </span>
          </label>
          {party.includes(hero.id) && (
            <Menu
              name={`Who plays ${hero.name}`}
              value={seats[hero.id] ?? ""}
              among={PLAYERS}
              onChange={(player) => seat({ hero: hero.id, player })}
            />
          )}
        </div>
      ))}
      {game.mastered && <MasterField value={master} onChange={setMaster} />}
      {[...new Set(["", ...game.options.map((option) => option.group)])].map((group) => (
        <Fragment key={group}>
          <h3 class="rubric">{group || "Options"}</h3>
          {game.options
            .filter((option) => option.group === group)
            .map((option) => (
              <OptionField
                key={option.id}
                option={option}
                game={game}
                chosen={chosen}
                onChange={(value) => setChosen(choosing(game, chosen, option.id, value))}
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
