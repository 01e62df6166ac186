import { useState } from "preact/hooks";
import type { Listed, Report } from "../protocol";
import { Select } from "../ui/fields";
import { Rows } from "../ui/Rows";
import { HeatMap, KEY } from "./Heat";

interface Props {
  report: Report;
  /** Whether to draw the board here. */
  mapped: boolean;
  onWatch(game: number): void;
}

export function Results({ report, mapped, onWatch }: Props) {
  const [title, setTitle] = useState("");
  const titles = report.charts.map((each, n) => `${n + 1}. ${each.title}`);
  const shown = Math.max(0, titles.indexOf(title));
  const [chart, places] = [report.charts[shown], report.places[shown]];
  return (
    <>
      <p>
        <strong class="win-rate">{Math.round(report.win_rate * 100)}%</strong> {report.verdict}{" "}
        {report.length}
      </p>
      <h3 class="rubric">Where harm fell</h3>
      {titles.length > 1 && (
        <Select
          label="Adventure"
          value={titles[shown] ?? ""}
          among={Object.fromEntries(titles.map((each) => [each, each]))}
          onChange={setTitle}
        />
      )}
      {mapped && chart && <HeatMap chart={chart} />}
      <p class="muted">
        {KEY} {chart?.note}
      </p>
      {places && <Figures listed={places} />}
      <Figures listed={report.heroes} />
      <h3 class="rubric">Games to watch</h3>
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
