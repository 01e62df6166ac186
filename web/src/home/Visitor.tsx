import { visits } from "../access";
import { Brand } from "../ui/Icon";

/** The home page of anyone who is not the host. */
export function Visitor() {
  const tables = Object.entries(visits());
  return (
    <main class="notice">
      <Brand />
      <h1>
        To host, open the link that Underhall printed as it started: look in the window where it
        runs.
      </h1>
      <p class="muted">To join a game, ask its host for an invitation.</p>
      {tables.map(([id, title]) => (
        <a key={id} class="button main" href={`/table/${id}`}>
          Back to {title}
        </a>
      ))}
    </main>
  );
}
