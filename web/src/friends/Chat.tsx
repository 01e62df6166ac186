import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newId } from "../ids";
import type { LiveTable } from "../table/useTable";
import { _, rich } from "../words";
import { type Group, watching } from "./group";

export function Chat({ table, group }: { table: LiveTable; group: Group }) {
  const { chat } = table.news;
  const list = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState({ id: newId(), text: "" });
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
    // The words stay in the box until the table has them, so a lost connection loses none.
    if (chat.some(({ id }) => id === draft.id)) setDraft({ id: newId(), text: "" });
  }, [chat]);
  const say = (event: Event) => {
    event.preventDefault();
    if (draft.text.trim()) table.send({ kind: "say", ...draft });
  };
  return (
    <section class="chat" aria-label={_("Chat")}>
      <ul class="here">
        {group.people.map(({ id, name, present }) => (
          <li key={id} class={present ? "present" : ""}>
            {present ? <bdi>{name}</bdi> : rich("{name} (away)", { name: <bdi>{name}</bdi> })}
          </li>
        ))}
        {group.watchers > 0 && <li class="present">{watching(group)}</li>}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} class="remarks" role="log" aria-label={_("What has been said")} tabIndex={0}>
        {chat.map(({ id, name, text, aside }) => (
          <p key={id} class={aside ? "aside" : ""}>
            {aside ? text : rich("{name}: {text}", { name: <bdi>{name}</bdi>, text })}
          </p>
        ))}
      </div>
      {group.joined && (
        <form onSubmit={say}>
          <input
            type="text"
            aria-label={_("Say something")}
            placeholder={_("Say something")}
            maxLength={500}
            enterKeyHint="send"
            value={draft.text}
            onInput={(event) => setDraft({ ...draft, text: event.currentTarget.value })}
          />
          <button type="submit">{_("Send")}</button>
        </form>
      )}
    </section>
  );
}
