import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { _ } from "../../words";
import { Control, Remove } from "../forms/Control";
import { asList, tidyId } from "../values";
import { useRuleHost } from "./context";
import { choicesFor, type Filling, inWords, meant } from "./holes";
import { fits, isSquare, optionsFor, takesAnyName, takesAnySquare, thingFor } from "./names";
import { Pick } from "./Pick";
import { blankValue } from "./parts";

interface Props extends Filling {
  label: string;
  onChange: (value: unknown) => void;
}

/** The control in one hole of a sentence. */
export function Hole(props: Props) {
  const host = useRuleHost();
  const { field, label, value, onChange } = props;
  if (field.type === "name") return <NameHole {...props} />;
  if (field.type === "list") return <ListHole {...props} />;
  if (field.type !== "choice") {
    // Emptying a box must not take its detail out of the sentence.
    const box = { ...field, required: true };
    return <Control field={box} label={label} value={value ?? field.default} onChange={onChange} />;
  }
  const [options, shown] = [choicesFor(host, props), inWords(host, props)];
  if (options.length === 1) return <>{shown}</>;
  return (
    <Pick
      label={label}
      shown={shown ?? _("choose…")}
      wanting={!shown}
      value={meant(host, props)}
      options={options}
      onChange={onChange}
    />
  );
}

function NameHole(props: Props) {
  const host = useRuleHost();
  const { field, label, inAMoment, onChange } = props;
  const [typing, setTyping] = useState(false);
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (typing) box.current?.querySelector("input")?.focus();
  }, [typing]);
  const [value, shown] = [meant(host, props), inWords(host, props)];
  const options = optionsFor(host, field, inAMoment);
  const actions: [string, () => void][] = [];
  if (takesAnyName(host, field)) {
    if (typing || !options.length) {
      return (
        <span ref={box} onFocusIn={() => setTyping(true)} onFocusOut={() => setTyping(false)}>
          <Control
            field={{ ...field, type: "text", required: true }}
            label={label}
            value={value}
            onChange={onChange}
          />
        </span>
      );
    }
    actions.push([_("Type a name…"), () => setTyping(true)]);
  }
  const { pick, things } = host;
  if (pick && (takesAnySquare(field) || things.some((each) => each.note && fits(field, each))))
    actions.push([_("Choose on the map…"), () => pick(field, onChange)]);
  const unchosen = options.length || actions.length ? _("choose…") : _("none is drawn yet");
  return (
    <Pick
      label={label}
      shown={shown ?? (value ? _("{id} (not found)", { id: String(value) }) : unchosen)}
      wanting={!shown}
      value={
        thingFor(things, field, value)?.targets[0] ?? (isSquare(value) ? value : tidyId(value))
      }
      options={options}
      actions={actions}
      onChange={onChange}
    />
  );
}

function ListHole(props: Props) {
  const host = useRuleHost();
  const { field, label, inAMoment, onChange } = props;
  const [values, inner] = [asList(props.value), field.fields[0]];
  if (!inner) return null;
  const another = inner.type === "name" ? values.at(-1) : undefined;
  return (
    <>
      {values.map((value, n) => (
        <span key={`${values.length}:${n}`} class="listed">
          <Hole
            {...props}
            field={inner}
            label={`${label} ${n + 1}`}
            value={value}
            onChange={(to) => onChange(values.with(n, to))}
          />
          {values.length > 1 && (
            <Remove label={`${label} ${n + 1}`} onClick={() => onChange(values.toSpliced(n, 1))} />
          )}
        </span>
      ))}
      <button
        type="button"
        class="another"
        aria-label={_("Add to {label}", { label })}
        onClick={() => onChange([...values, another ?? blankValue(host, inner, inAMoment)])}
      >
        +
      </button>
    </>
  );
}
