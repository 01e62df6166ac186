import type { ComponentChildren } from "preact";
import { PERSON } from "../api";

interface Field<T> {
  label: ComponentChildren;
  help?: string;
  value: T;
  onChange: (value: T) => void;
}

function Words({ label, help }: Pick<Field<unknown>, "label" | "help">) {
  return (
    <span class="field-words">
      <span class="field-label">{label}</span>
      {help && <small>{help}</small>}
    </span>
  );
}

export function Switch({ label, help, value, onChange }: Field<boolean>) {
  return (
    <label class="field">
      <Words label={label} help={help} />
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
    </label>
  );
}

export function Select(props: Field<string> & { among: Record<string, string> }) {
  return (
    <label class="field">
      <Words label={props.label} help={props.help} />
      <select value={props.value} onChange={(e) => props.onChange(e.currentTarget.value)}>
        {Object.entries(props.among).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const PLAYERS = { [PERSON]: "Me", heuristic: "A bot", random: "A bot that plays at random" };

export function CasualSwitch(props: Pick<Field<boolean>, "value" | "onChange">) {
  const help = "Undo may go back past dice and bots' moves. The log records it.";
  return <Switch label="Casual rewinds" help={help} {...props} />;
}
