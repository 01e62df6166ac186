import type { Luck, Seat } from "../protocol";
import { _, ngettext, number, percent, pgettext } from "../words";

/** `share` is how many games with the same tries would have gone worse. */
function verdict(share: number): string {
  if (share < 0.05) return pgettext("luck", "Cursed");
  if (share < 0.25) return pgettext("luck", "Unlucky");
  if (share < 0.75) return pgettext("luck", "Fair");
  if (share < 0.95) return pgettext("luck", "Lucky");
  return pgettext("luck", "Blessed");
}

/** With fewer tries than this, the normal curve behind a verdict says little. */
const FEW = 5;

const figure = (value: number) => number(value, { maximumFractionDigits: 1 });

export function LuckTable({ luck, seats }: { luck: Luck[]; seats: Seat[] }) {
  if (!luck.length) return null;
  return (
    <table class="luck">
      <caption class="rubric">{_("How the luck fell")}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{pgettext("luck", "Got")}</th>
          <th scope="col">{_("Average")}</th>
          <th scope="col">{_("Luck")}</th>
        </tr>
      </thead>
      {seats
        .filter((seat) => luck.some((row) => row.seat === seat.id))
        .map((seat) => (
          <tbody key={seat.id}>
            <tr>
              <th scope="rowgroup" colSpan={4}>
                {seat.name}
              </th>
            </tr>
            {luck
              .filter((row) => row.seat === seat.id)
              .map((row) => (
                <Row key={row.what} row={row} />
              ))}
          </tbody>
        ))}
    </table>
  );
}

function Row({ row: { what, tries, got, expected, better_than } }: { row: Luck }) {
  const share = Math.min(0.99, Math.max(0.01, better_than));
  const help = ngettext(
    "Better than about {share} of games with the same {n} try",
    "Better than about {share} of games with the same {n} tries",
    tries,
    { share: percent(share) },
  );
  return (
    <tr>
      <th scope="row">{what}</th>
      <td>{figure(got)}</td>
      <td>{figure(expected)}</td>
      {tries < FEW ? (
        <td class="muted">{_("Too few to tell")}</td>
      ) : (
        <td title={help}>
          <span class="gauge" aria-hidden="true" style={{ "--share": `${share * 100}%` }} />
          {verdict(better_than)}
        </td>
      )}
    </tr>
  );
}
