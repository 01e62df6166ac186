import { same } from "../values";
import type { Option } from "./names";

interface Props {
  label: string;
  /** What it reads as in the sentence. */
  shown: string;
  /** It is still to be chosen, or stands for nothing. */
  wanting?: boolean;
  value: unknown;
  options: Option[];
  /** Other ways to give the value, each with its name. They head the list. */
  actions?: [string, () => void][];
  onChange: (value: unknown) => void;
}

/** Words in a sentence that wrap as the rest do. The browser's own menu lies unseen over them. */
export function Pick({ label, shown, wanting, value, options, actions = [], onChange }: Props) {
  const chosen = options.findIndex((each) => same(each.value, value));
  const inGroup = (wanted: string) =>
    options.map(
      ({ name, note, group }, n) =>
        group === wanted && (
          <option key={n} value={n}>
            {note ? `${name} · ${note}` : name}
          </option>
        ),
    );
  const groups = [...new Set(options.map(({ group }) => group))].filter(Boolean);
  const choose = ({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) => {
    const action = actions.find(([name]) => name === menu.value);
    const option = options[Number(menu.value)];
    menu.value = String(chosen);
    if (action) action[1]();
    else if (option) onChange(option.value);
  };
  return (
    <span class={`pick ${wanting ? "wanting" : ""}`}>
      <span aria-hidden="true">{shown}</span>
      <select aria-label={label} value={chosen} onChange={choose}>
        {chosen < 0 && <option value={-1}>{shown}</option>}
        {actions.map(([name]) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        {inGroup("")}
        {groups.map((group) => (
          <optgroup key={group} label={group}>
            {inGroup(group)}
          </optgroup>
        ))}
      </select>
    </span>
  );
}
