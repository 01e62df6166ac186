import { useContext, useState } from "preact/hooks";
import type { Field } from "../../protocol";
import { _ } from "../../words";
import { holdsParts, Parts } from "../rules/Lines";
import { RulesField } from "../rules/Rules";
import { asList, asTable, type Table, tidyId, withKey } from "../values";
import { Control, Remove } from "./Control";
import { FormContext, type FormHost, nameOf, type Props } from "./context";

interface FormProps {
  fields: Field[];
  value: Table;
  onChange: (value: Table) => void;
  /** The keys to mark as changed. */
  marked?: string[];
  /** The named tables among these fields cannot lose an entry. */
  fixed?: boolean;
  /** These fields are the entries of a named table, and each can be removed. */
  removable?: boolean;
}

/** The fields of one table. One that no longer applies loses its value. */
export function Form({ fields, value, onChange, marked, fixed, removable }: FormProps) {
  const applies = (field: Field, table: Table) =>
    !field.only.length || field.only.includes(String(table.kind));
  const change = (key: string, to: unknown) => {
    let next = withKey(value, key, to);
    for (const field of fields)
      if (!applies(field, next)) next = withKey(next, field.key, undefined);
    onChange(next);
  };
  return (
    <div class="form">
      {fields
        .filter((field) => field.type !== "id" && applies(field, value))
        .map((field) => (
          <div key={field.key} class={`slot ${marked?.includes(field.key) ? "changed" : ""}`}>
            <span class="field-words">
              {field.label}
              {marked?.includes(field.key) && <em>{_("changed")}</em>}
              {field.help && <small>{field.help}</small>}
            </span>
            <Value
              field={field}
              label={field.label}
              value={value[field.key]}
              fixed={fixed}
              onChange={(to) => change(field.key, to)}
            />
            {removable && (
              <Remove label={field.label} onClick={() => change(field.key, undefined)} />
            )}
          </div>
        ))}
    </div>
  );
}

export function Value(props: Props) {
  if (props.field.fields[0]?.type === "rule") return <RulesField {...props} />;
  if (props.field.type !== "group" && holdsParts(props.field)) return <Parts {...props} />;
  if (props.field.type === "list") return <List {...props} />;
  if (props.field.type === "table") return <NamedEntries {...props} />;
  return props.field.type === "group" ? <Group {...props} /> : <Control {...props} />;
}

/** The least that a new value of this shape must hold. */
function blank(field: Field, host: FormHost): unknown {
  switch (field.type) {
    case "group": {
      const needed = field.fields.filter((each) => each.required);
      return Object.fromEntries(needed.map((each) => [each.key, blank(each, host)]));
    }
    case "choice":
      return field.choices[0] ?? field.source.split(" ").flatMap(host.choices)[0]?.[0] ?? "";
    case "point":
    case "row":
      return field.fields.map((each) => blank(each, host));
    case "id":
      return host.newId?.() ?? "";
    case "list":
      return [];
    case "table":
      return {};
    case "number":
      return Math.max(0, field.least ?? 0);
    case "switch":
      return false;
    default:
      return "";
  }
}

function Group({ field, label, value, onChange }: Props) {
  const host = useContext(FormContext);
  if (value === undefined || value === null || value === false) {
    return (
      <button
        type="button"
        aria-label={_("Add: {label}", { label })}
        onClick={() => onChange(blank(field, host))}
      >
        {_("Add")}
      </button>
    );
  }
  return (
    <fieldset class="nested" aria-label={label}>
      <Form fields={field.fields} value={asTable(value)} onChange={onChange} />
      {!field.required && <Remove label={label} onClick={() => onChange(undefined)} />}
    </fieldset>
  );
}

function List({ field, label, value, onChange }: Props) {
  const host = useContext(FormContext);
  const [inner] = field.fields;
  const entries = asList(value);
  if (!inner) return null;
  const set = (next: unknown[]) =>
    onChange(next.length || field.required || !field.key ? next : undefined);
  return (
    <div class={`entries of-${inner.type}`}>
      {entries.map((entry, n) => {
        const name = `${label} ${n + 1}`;
        const remove = () => set(entries.toSpliced(n, 1));
        return (
          <div key={`${entries.length}:${n}`} class="entry-row">
            <Value
              field={inner}
              label={name}
              value={entry}
              onChange={(to) => (to === undefined ? remove() : set(entries.with(n, to)))}
            />
            {inner.type !== "group" && <Remove label={name} onClick={remove} />}
          </div>
        );
      })}
      <button
        type="button"
        aria-label={_("Add to {label}", { label })}
        onClick={() => set([...entries, blank(inner, host)])}
      >
        {_("Add")}
      </button>
    </div>
  );
}

function NamedEntries({ field, label, value, fixed, onChange }: Props) {
  const host = useContext(FormContext);
  const [name, setName] = useState("");
  const [inner] = field.fields;
  // In a box file, false stands for an entry that has been taken out.
  const table = Object.fromEntries(
    Object.entries(asTable(value)).filter(([, each]) => each !== false),
  );
  if (!inner) return null;
  const fields = Object.keys(table).map((key) => ({
    ...inner,
    key,
    label: nameOf(host.names, key),
    required: true,
  }));
  const add = () => {
    const id = tidyId(name);
    if (!Object.hasOwn(table, id)) onChange({ ...table, [id]: blank(inner, host) });
    setName("");
  };
  return (
    <fieldset class="nested" aria-label={label}>
      <Form
        fields={fields}
        value={table}
        removable={!fixed && inner.type !== "group"}
        onChange={onChange}
      />
      <span class="row">
        <input
          type="text"
          aria-label={_("{label}: another's name", { label })}
          placeholder={_("Another")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="button" disabled={!name.trim()} onClick={add}>
          {_("Add")}
        </button>
      </span>
    </fieldset>
  );
}
