import { visits } from "../access";
import { Brand } from "../ui/Icon";

/** The home page of anyone who is not the host. */
export function Visitor() {
  const tables = Object.entries(visits());
  return (
    <main class="notice">
      <Brand />
      <h1>The tables here are by invitation. Ask the host for a link.</h1>
      {tables.map(([id, title]) => (
        <a key={id} class="button main" href={`/table/${id}`}>
          Back to {title}
        </a>
      ))}
      <p class="muted">If you are the host, open the link that Underhall printed as it started.</p>
    </main>
  );
}
