import type { View } from "../protocol";
import { _ } from "../words";
import { Icon } from "./Icon";

/** Each goal with its progress, in a quest that has several. `without` is one that is on show already. */
export function Goals({ view, without }: { view: View; without?: string }) {
  const goals = view.shared.filter(({ is_goal, label }) => is_goal && label !== without);
  if (!goals.length) return null;
  return (
    <ul class="goals" aria-label={_("Goals")}>
      {goals.map(({ label, value, icon }, n) => (
        <li key={n}>
          <Icon icon={icon} />
          <span>{label}</span>
          <strong>{value}</strong>
        </li>
      ))}
    </ul>
  );
}
