import { visits } from "../access";
import { edition } from "../edition";
import { addressOf } from "../navigation";
import { Brand } from "../ui/Icon";
import { _ } from "../words";

/** The home page of anyone who is not the host. */
export function Visitor() {
  const tables = Object.entries(visits());
  return (
    <main class="notice">
      <Brand />
      <edition.HowToHost />
      <p class="muted">{_("To join a game, ask its host for an invitation.")}</p>
      {tables.map(([id, title]) => (
        <a key={id} class="button main" href={addressOf(`/table/${id}`)}>
          {_("Back to {title}", { title })}
        </a>
      ))}
    </main>
  );
}
