import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { BoxBench, Field } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { _, translate } from "../../words";
import { FormContext, type FormHost, nameOf } from "../forms/context";
import { Form } from "../forms/Form";
import { asTable, type Table, tidyId, withKey } from "../values";
import { Warnings } from "../Warnings";
import { written } from "./changes";

export function cardName(names: FormHost["names"], id: string, card: unknown): string {
  const { name } = asTable(card);
  return name === undefined ? nameOf(names, id) : translate(String(name));
}

interface Props {
  section: Field;
  /** The section in the game's box, in the user's file, and with the one laid over the other. */
  standard: Table;
  own: Table;
  cards: Table;
  /** For an added card, the quests that name it. */
  usedBy: BoxBench["used_by"];
  open?: string;
  onOpen: (id: string) => void;
  onChange: (own: Table, cards: Table) => void;
}

/** One section of a box: a list of its cards, and a form for the one that is open. */
export function Cards({ section, standard, own, cards, usedBy, open, onOpen, onChange }: Props) {
  const { names } = useContext(FormContext);
  const [asking, setAsking] = useState(false);
  const [shape] = section.fields;
  const ids = Object.keys({ ...standard, ...own });
  const id = open && ids.includes(open) ? open : ids[0];
  if (!shape) return null;
  const set = (key: string, entry: unknown, value: unknown) =>
    onChange(withKey(own, key, entry), withKey(cards, key, value));
  // An entry that is nothing but its rules has nothing worth copying.
  const isAllRules = shape.fields.some(({ key, required }) => key === "rules" && required);
  const add = (newId: string, newName: string) => {
    const entry = isAllRules ? { name: newName, rules: [] } : { name: newName };
    set(newId, entry, entry);
    onOpen(newId);
  };
  if (!id) {
    return (
      <div class="card-form">
        <p class="muted">{_("There is none yet. Give one a name, and then its rules.")}</p>
        <NewCard label={_("Name of a new one")} taken={ids} onAdd={add} />
      </div>
    );
  }
  const card = asTable(cards[id]);
  const name = cardName(names, id, card);
  const added = !Object.hasOwn(standard, id);
  const users = Object.hasOwn(usedBy, id) ? (usedBy[id] ?? []) : [];
  const nameField = shape.fields.filter(({ key }) => key === "name");
  const otherFields = shape.fields.filter(({ key }) => key !== "name" && key !== "origin");

  const change = (after: Table) =>
    set(
      id,
      written(shape, { before: card, after, own: own[id], standard: standard[id], added }),
      after,
    );
  const copy = (newId: string, newName: string) => {
    const named = nameField.length ? { name: newName } : {};
    const entry = added ? asTable(own[id]) : { like: id };
    set(newId, { ...entry, ...named }, { ...card, ...named });
    onOpen(newId);
  };
  const remove = () => {
    setAsking(false);
    set(id, undefined, standard[id]);
  };

  return (
    <div class="box-cards">
      <div class="card-list">
        {ids.map((each) => {
          const { icon } = asTable(cards[each]);
          return (
            <button
              key={each}
              type="button"
              aria-pressed={each === id}
              onClick={() => onOpen(each)}
            >
              {icon !== undefined && <Icon icon={String(icon)} />}
              {cardName(names, each, cards[each])}
              {Object.hasOwn(own, each) && (
                <em>{Object.hasOwn(standard, each) ? _("changed") : _("added")}</em>
              )}
            </button>
          );
        })}
      </div>
      <div class="card-form">
        <h2>{name}</h2>
        <Form
          key={id}
          fields={[...nameField, ...otherFields]}
          value={card}
          marked={added && isAllRules ? [] : Object.keys(asTable(own[id]))}
          onChange={change}
        />
        <NewCard
          label={isAllRules ? _("Name of a new one") : _("Name of a new one like this")}
          taken={ids}
          onAdd={isAllRules ? add : copy}
        >
          {Object.hasOwn(own, id) && (
            <button type="button" onClick={users.length ? () => setAsking(true) : remove}>
              {added ? _("Remove it") : _("Put it back as it was")}
            </button>
          )}
        </NewCard>
      </div>
      {asking && (
        <Warnings
          title={_("Remove {name}?", { name })}
          lead={_("These quests use it, and cannot be played without it.")}
          warnings={users}
          onClose={() => setAsking(false)}
        >
          <button type="button" data-first onClick={() => setAsking(false)}>
            {_("Keep it")}
          </button>
          <button type="button" class="danger" onClick={remove}>
            {_("Remove it anyway")}
          </button>
        </Warnings>
      )}
    </div>
  );
}

interface NewProps {
  label: string;
  taken: string[];
  onAdd: (id: string, name: string) => void;
  children?: ComponentChildren;
}

function NewCard({ label, taken, onAdd, children }: NewProps) {
  const [name, setName] = useState("");
  const id = tidyId(name.replace(/[^\p{L}\p{N}]+/gu, " "));
  const submit = (event: Event) => {
    event.preventDefault();
    onAdd(id, name);
    setName("");
  };
  return (
    <form class="buttons" onSubmit={submit}>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        maxLength={40}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" disabled={!id || taken.includes(id)}>
        {_("Add it")}
      </button>
      {children}
    </form>
  );
}
