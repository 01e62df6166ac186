import { useContext, useEffect, useState } from "preact/hooks";
import { asList, spelled } from "../values";
import { FormContext, type Props } from "./context";

/** The control for a value that fits on one line. */
export function Control(props: Props) {
  const { field, label, value, onChange } = props;
  switch (field.type) {
    case "switch":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={!!(value ?? field.default)}
          onChange={({ currentTarget: { checked } }) =>
            onChange(checked === field.default ? undefined : checked)
          }
        />
      );
    case "number":
      return <NumberBox {...props} />;
    case "choice":
      return <Choice {...props} />;
    case "point":
    case "row":
      return <Row {...props} />;
    default:
      return <Words {...props} />;
  }
}

function NumberBox({ field, label, value, onChange }: Props) {
  // What is half typed, such as a lone minus, stays on show without being passed on.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      aria-label={label}
      min={field.least ?? undefined}
      max={field.most ?? undefined}
      placeholder={String(field.default ?? "")}
      value={typed ?? String(value ?? "")}
      onInput={({ currentTarget: box }) => {
        setTyped(box.value);
        if (Number.isSafeInteger(box.valueAsNumber)) onChange(box.valueAsNumber);
        else if (!box.value && field.key && !field.required) onChange(undefined);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function Words({ field, label, value, onChange }: Props) {
  const { renamed } = useContext(FormContext);
  const [typed, setTyped] = useState<string>();
  const [was, setWas] = useState("");
  const given = String(value ?? "");
  useEffect(() => setTyped((text) => (text?.trim() === given.trim() ? text : undefined)), [given]);
  const shared = {
    "aria-label": label,
    maxLength: field.most ?? undefined,
    value: typed ?? given,
    onFocus: () => setWas(given),
    onInput: ({ currentTarget: box }: { currentTarget: { value: string } }) => {
      setTyped(box.value);
      onChange(box.value || (field.key && !field.required ? undefined : ""));
    },
    onBlur: () => field.names && was && given && was !== given && renamed?.(field, was, given),
  };
  return field.type === "prose" ? (
    <textarea rows={3} {...shared} />
  ) : (
    <input type="text" {...shared} />
  );
}

function Choice({ field, label, value, onChange }: Props) {
  const { choices } = useContext(FormContext);
  const among = new Map([
    ...field.choices.map((id): [string, string] => [id, spelled(id)]),
    ...field.source.split(" ").filter(Boolean).flatMap(choices),
  ]);
  const chosen = String(value ?? field.default ?? "");
  const optional = !!field.key && !field.required && !field.default;
  return (
    <select
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget: menu }) =>
        onChange(optional && !menu.value ? undefined : menu.value)
      }
    >
      {(optional || !chosen) && <option value="">None</option>}
      {chosen && !among.has(chosen) && <option value={chosen}>{chosen} (not found)</option>}
      {[...among].map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Row({ field, label, value, onChange }: Props) {
  const { point } = useContext(FormContext);
  const values = field.fields.map((each, n) => asList(value)[n] ?? each.least ?? 0);
  const unset = value === undefined;
  return (
    <span class="row">
      {!unset &&
        field.fields.map((each, n) => (
          <Control
            key={n}
            field={each}
            label={`${label}, ${field.type === "point" ? "xy"[n] : n + 1}`}
            value={values[n]}
            onChange={(part) => onChange(values.with(n, part ?? 0))}
          />
        ))}
      {field.type === "point" && point ? (
        <button
          type="button"
          aria-label={`${label}: pick on the map`}
          onClick={() => point(label, onChange)}
        >
          Pick
        </button>
      ) : (
        unset && (
          <button type="button" aria-label={`${label}: set`} onClick={() => onChange(values)}>
            Set
          </button>
        )
      )}
      {!unset && !!field.key && !field.required && (
        <Remove label={label} onClick={() => onChange(undefined)} />
      )}
    </span>
  );
}

export function Remove({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet remove" aria-label={`Remove ${label}`} onClick={onClick}>
      ×
    </button>
  );
}
