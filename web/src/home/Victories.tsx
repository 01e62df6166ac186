import type { Honour, Listing } from "../protocol";
import { Icon, Portrait } from "../ui/Icon";
import { _ } from "../words";

/** Which heroes have won each scenario. */
export function Victories({ game, honours }: { game: Listing; honours: Honour[] }) {
  const hasWon = (scenario: string, hero: string) =>
    honours.some((won) => won.game === game.id && won.scenario === scenario && won.hero === hero);
  return (
    <table class="victories">
      <thead>
        <tr>
          <th scope="col">{_("Your victories")}</th>
          {game.heroes.map((hero) => (
            <th key={hero.id} scope="col" title={hero.name}>
              <Portrait icon={hero.icon} colour={hero.colour} />
              <span class="unseen">{hero.name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.scenarios.map((scenario) => (
          <tr key={scenario.id}>
            <th scope="row">{scenario.title}</th>
            {game.heroes.map(({ id, name }) => (
              <td key={id}>
                {hasWon(scenario.id, id) ? (
                  <span class="won" role="img" aria-label={_("Won with {hero}", { hero: name })}>
                    <Icon icon="laurels-trophy" />
                  </span>
                ) : (
                  "–"
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
