import type { Chart, Spot } from "../protocol";
import { _ } from "../words";

export function Heat({ spots }: { spots: Spot[] }) {
  return (
    <g class="heat">
      {spots.map(({ at, name, harm, deaths, heat }) => (
        <g key={at.join()} transform={`translate(${at.join(" ")})`}>
          <title>{_("{name}. Damage: {harm}. Deaths: {deaths}.", { name, harm, deaths })}</title>
          <circle class={`heat-${heat}`} r={0.06 + 0.085 * heat} />
          {deaths > 0 && <path d="M-.1-.1l.2.2m0-.2l-.2.2" />}
        </g>
      ))}
    </g>
  );
}

export function HeatMap({ chart }: { chart: Chart }) {
  return (
    <svg
      class="heat-map"
      viewBox={chart.frame.join(" ")}
      role="img"
      aria-label={_("The board. The table after it lists the worst places.")}
    >
      {(["ground", "roads", "walls", "doors"] as const).map((part) => (
        <path key={part} class={`heat-${part}`} d={chart[part]} />
      ))}
      <Heat spots={chart.spots} />
      {chart.labels.map(({ at, text }) => (
        <text key={at.join()} transform={`translate(${at.join(" ")}) scale(.025)`}>
          {text}
        </text>
      ))}
    </svg>
  );
}
