import type { View } from "../protocol";
import { Goals } from "../ui/Goals";
import { Icon } from "../ui/Icon";
import { _, ngettext } from "../words";

/** The goal, what the whole party has, and which optional rules are in force. */
export function PartyStatus({ view, onRule }: { view: View; onRule: (rule: string) => void }) {
  const [base, ...more] = view.rules;
  return (
    <section class="party-status" aria-label={_("The party and the rules")}>
      {!view.shared.some(({ is_goal, label }) => is_goal && label === view.goal) && (
        <p class="main-goal">
          <span class="rubric">{_("Goal")}</span> {view.goal}
        </p>
      )}
      <Goals view={view} />
      <ul>
        {view.shared
          .filter(({ is_goal }) => !is_goal)
          .map(({ label, value, icon }) => (
            <li key={label + value} class="status">
              <Icon icon={icon} />
              {label} <strong>{value}</strong>
            </li>
          ))}
      </ul>
      {base && (
        <details open={more.length <= 6}>
          <summary>{[base.title, houseRules(more.length)].join(", ")}</summary>
          <ul>
            {view.rules.map(({ rule, title, help }) => (
              <li key={rule + title}>
                <button type="button" class="rule" title={help} onClick={() => onRule(rule)}>
                  {rule === base.rule ? help : title}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

const houseRules = (count: number) =>
  count ? ngettext("{n} house rule", "{n} house rules", count) : _("no house rules");
