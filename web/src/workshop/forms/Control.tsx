import { useContext, useEffect, useState } from "preact/hooks";
import type { Field } from "../../protocol";
import { _, pgettext } from "../../words";
import { asList, tidyId } from "../values";
import { FormContext, nameOf, type Props } from "./context";

/** An entry of a list or a row has no key, and cannot be left out. */
const isOptional = (field: Field) => field.key !== "" && !field.required;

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
      return <TextBox {...props} />;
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
        else if (!box.value && isOptional(field)) onChange(undefined);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function TextBox({ field, label, value, onChange }: Props) {
  const { renamed } = useContext(FormContext);
  const [typed, setTyped] = useState<string>();
  const [nameAtFocus, setNameAtFocus] = useState("");
  const given = String(value ?? "");
  // The server tidies spaces and ids, which must not change the text while it is being typed.
  useEffect(() => {
    const stillMeant = (text = "") => [text.trim(), tidyId(text)].includes(given.trim());
    setTyped((text) => (stillMeant(text) ? text : undefined));
  }, [given]);
  const shared = {
    "aria-label": label,
    maxLength: field.most ?? undefined,
    value: typed ?? given,
    onFocus: () => setNameAtFocus(given),
    onInput: ({ currentTarget: box }: { currentTarget: { value: string } }) => {
      setTyped(box.value);
      onChange(!box.value && isOptional(field) ? undefined : box.value);
    },
    onBlur: () => {
      const isRenamed = nameAtFocus && given && nameAtFocus !== given;
      if (field.names && isRenamed) renamed?.(field, nameAtFocus, given);
    },
  };
  return field.type === "prose" ? (
    <textarea rows={3} {...shared} />
  ) : (
    <input type="text" {...shared} />
  );
}

function Choice({ field, label, value, onChange }: Props) {
  const { choices, names } = useContext(FormContext);
  const among = new Map([
    ...field.choices.map((id): [string, string] => [id, nameOf(names, id)]),
    ...field.source.split(" ").filter(Boolean).flatMap(choices),
  ]);
  const chosen = String(value ?? field.default ?? "");
  const optional = isOptional(field) && !field.default;
  return (
    <select
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget: menu }) =>
        onChange(optional && !menu.value ? undefined : menu.value)
      }
    >
      {(optional || !chosen) && <option value="">{pgettext("nothing is chosen", "None")}</option>}
      {chosen && !among.has(chosen) && (
        <option value={chosen}>{_("{id} (not found)", { id: chosen })}</option>
      )}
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
  const canPick = field.type === "point" && point !== undefined;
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
      {canPick && (
        <button
          type="button"
          aria-label={_("{label}: pick on the map", { label })}
          onClick={() => point(label, onChange)}
        >
          {pgettext("a square on the map", "Pick")}
        </button>
      )}
      {unset && !canPick && (
        <button
          type="button"
          aria-label={_("{label}: set", { label })}
          onClick={() => onChange(values)}
        >
          {pgettext("give a value", "Set")}
        </button>
      )}
      {!unset && isOptional(field) && <Remove label={label} onClick={() => onChange(undefined)} />}
    </span>
  );
}

export function Remove({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button
      type="button"
      class="quiet remove"
      aria-label={_("Remove {label}", { label })}
      onClick={onClick}
    >
      ×
    </button>
  );
}
