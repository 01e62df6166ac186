import type { Luck, Seat } from "../protocol";

const VERDICTS: [number, string][] = [
  [0.05, "Cursed"],
  [0.25, "Unlucky"],
  [0.75, "Fair"],
  [0.95, "Lucky"],
];

/** With fewer tries than this, the normal curve behind a verdict says little. */
const FEW = 5;

const figure = (value: number) => String(Math.round(value * 10) / 10);

export function LuckTable({ luck, seats }: { luck: Luck[]; seats: Seat[] }) {
  if (!luck.length) return null;
  return (
    <table class="luck">
      <caption class="rubric">How the luck fell</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">Got</th>
          <th scope="col">Average</th>
          <th scope="col">Luck</th>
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
  const verdict = VERDICTS.find(([below]) => better_than < below)?.[1] ?? "Blessed";
  const share = Math.min(99, Math.max(1, Math.round(better_than * 100)));
  return (
    <tr>
      <th scope="row">{what}</th>
      <td>{figure(got)}</td>
      <td>{figure(expected)}</td>
      {tries < FEW ? (
        <td class="muted">Too few to tell</td>
      ) : (
        <td title={`Better than about ${share}% of games with the same ${tries} tries`}>
          <span class="gauge" aria-hidden="true" style={{ "--share": `${share}%` }} />
          {verdict}
        </td>
      )}
    </tr>
  );
}
