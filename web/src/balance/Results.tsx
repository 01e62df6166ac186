import { useState } from "preact/hooks";
import type { Listed, Report } from "../protocol";
import { Select } from "../ui/fields";
import { Rows } from "../ui/Rows";
import { _, percent } from "../words";
import { HeatMap } from "./Heat";

interface Props {
  report: Report;
  /** Whether to draw the board here. */
  mapped: boolean;
  onWatch(game: number): void;
}

export function Results({ report, mapped, onWatch }: Props) {
  const [shown, setShown] = useState(0);
  const titles = report.charts.map(({ title }, n) =>
    _("{number}. {title}", { number: n + 1, title }),
  );
  const chart = report.charts[shown] ?? report.charts[0];
  const places = report.places[shown] ?? report.places[0];
  return (
    <>
      <p>
        <strong class="win-rate">{percent(report.win_rate)}</strong> {report.verdict}{" "}
        {report.length}
      </p>
      <h3 class="rubric">{_("Where harm fell")}</h3>
      {titles.length > 1 && (
        <Select
          label={_("Adventure")}
          value={String(titles[shown] ? shown : 0)}
          among={Object.fromEntries(titles.entries())}
          onChange={(place) => setShown(Number(place))}
        />
      )}
      {mapped && chart && <HeatMap chart={chart} />}
      <p class="muted">
        {_(
          "The larger and brighter a disc, the more damage heroes took there. A cross marks a death.",
        )}{" "}
        {chart?.note}
      </p>
      {places && <Figures listed={places} />}
      <Figures listed={report.heroes} />
      <h3 class="rubric">{_("Games to watch")}</h3>
      {report.exhibits.map(({ number, title, text }) => (
        <button key={title} type="button" class="to-watch" onClick={() => onWatch(number)}>
          {title} <small>{text}</small>
        </button>
      ))}
      <Figures listed={report.killers} />
      <Figures listed={report.uses} />
    </>
  );
}

function Figures({ listed: { title, columns, rows } }: { listed: Listed }) {
  if (!rows.length) return null;
  return (
    <table class="figures">
      <caption class="rubric">{title}</caption>
      <Rows columns={columns} rows={rows} />
    </table>
  );
}
