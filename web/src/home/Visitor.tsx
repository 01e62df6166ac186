import { visits } from "../access";
import { Brand } from "../ui/Icon";
import { _ } from "../words";

/** The home page of anyone who is not the host. */
export function Visitor() {
  const tables = Object.entries(visits());
  return (
    <main class="notice">
      <Brand />
      <h1>
        {_(
          "To host, open the link that Underhall printed as it started: look in the window where it runs.",
        )}
      </h1>
      <p class="muted">{_("To join a game, ask its host for an invitation.")}</p>
      {tables.map(([id, title]) => (
        <a key={id} class="button main" href={`/table/${id}`}>
          {_("Back to {title}", { title })}
        </a>
      ))}
    </main>
  );
}
