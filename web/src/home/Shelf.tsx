import { useEffect, useState } from "preact/hooks";
import { call, loadSave, startTable } from "../api";
import type { Added, Listing, Work } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { editorLink, workPath } from "../workshop/useDraft";
import { Warnings } from "../workshop/Warnings";
import { DeleteButton } from "./DeleteButton";

interface Props {
  works: Work[];
  games: Listing[];
  onChange: () => void;
  onFail: (error: Error) => void;
}

/** The user's own quests, campaigns and boxes. A file dropped anywhere on the page joins them. */
export function Shelf({ works, games, onChange, onFail }: Props) {
  const [imported, setImported] = useState<{ first: string; said: string[] }>();
  const takeIn = async (files: File[]) => {
    let first = "";
    const said: string[] = [];
    const refusals: string[] = [];
    for (const file of files) {
      const name = new URLSearchParams({ name: file.name.slice(-100) });
      try {
        if (/\.json$/i.test(file.name)) return await loadSave(file);
        const { id, warnings } = await call<Added>(`/imports?${name}`, "POST", file);
        first ||= id;
        for (const each of warnings.length ? warnings : ["Nothing was lost."])
          said.push(files.length > 1 ? `${file.name}: ${each}` : each);
      } catch (error) {
        refusals.push((error as Error).message);
      }
    }
    onFail(new Error(refusals.join("\n")));
    onChange();
    // The dialog covers the page, so it repeats the refusals.
    if (first)
      setImported({ first, said: [...refusals.map((each) => `Not imported: ${each}`), ...said] });
  };
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const drop = (event: DragEvent) => {
      event.preventDefault();
      void takeIn([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);

  const remove = (id: string) => call(workPath(id), "DELETE").then(onChange, onFail);
  return (
    <section>
      <div class="shelf-head">
        <h2 class="rubric">Your quests and boxes</h2>
        <FileButton accept=".xml,.toml" onFile={(file) => takeIn([file])}>
          Import a file
        </FileButton>
      </div>
      {!works.length && (
        <p class="muted">Make a quest, or drop a HeroScribe, quest or box file on this page.</p>
      )}
      <ul class="tables works">
        {works.map((work) => (
          <WorkRow
            key={work.id}
            work={work}
            game={games.find(({ id }) => id === work.game)}
            onDelete={() => remove(work.id)}
            onFail={onFail}
          />
        ))}
      </ul>
      {imported && (
        <Warnings title="Imported" warnings={imported.said} onClose={() => setImported(undefined)}>
          <a class="button main" href={editorLink(imported.first)} data-first>
            Open it in the editor
          </a>
        </Warnings>
      )}
    </section>
  );
}

function WorkRow(props: { work: Work; game?: Listing; onDelete(): void; onFail: Props["onFail"] }) {
  const { work, game } = props;
  const title = work.kind === "box" ? "Your box" : work.title;
  const party = game?.scenarios[0]?.party.slice(0, work.party);
  const state = work.errors ? `A draft, with ${work.errors} to mend` : work.summary;
  return (
    <li>
      {game && <Icon icon={game.icon} />}
      <span class="table-words">
        <strong>{title}</strong>
        <span class="muted">
          {[
            game?.title,
            work.kind === "campaign" && "Campaign",
            game ? state : work.summary || state,
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      {!work.errors && work.kind !== "box" && (
        <button
          type="button"
          onClick={() => startTable({ game: work.game, work: work.id, party }).catch(props.onFail)}
        >
          Play
        </button>
      )}
      <a class="button" href={editorLink(work.id)}>
        Edit
      </a>
      <DeleteButton what="file" onDelete={props.onDelete}>
        {title} will be moved to the folder “earlier”, inside the workshop's folder.
      </DeleteButton>
    </li>
  );
}
