import { useEffect, useState } from "preact/hooks";
import { call, loadSave, startTable } from "../api";
import type { Draft, Listing, Seat, Work } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { forget, sendUnsent } from "../workshop/unsent";
import { editorLink, workPath } from "../workshop/useDraft";
import { useImporter } from "../workshop/useImporter";
import { useReturn } from "../workshop/useReturn";
import { DeleteButton } from "./DeleteButton";
import { SeatsDialog } from "./SeatsDialog";

interface Props {
  works: Work[];
  games: Listing[];
  onChange: () => void;
  onFail: (error: Error) => void;
}

/** The user's own quests, campaigns and boxes. A file dropped anywhere on the page joins them. */
export function Works({ works, games, onChange, onFail }: Props) {
  const importer = useImporter(onChange, onFail);
  const [loading, setLoading] = useState<{ file: File; seats: Seat[] }>();
  const takeIn = (files: File[]) => {
    onFail(new Error(""));
    const save = files.find(({ name }) => /\.json$/i.test(name));
    if (save && files.length === 1)
      loadSave(save).then((seats) => seats && setLoading({ file: save, seats }), onFail);
    else if (files.length) void importer.takeIn(files);
  };
  // The editor that was just left may not have sent its last change.
  useEffect(() => void sendUnsent().then((any) => any && onChange()), []);
  useReturn(() => void sendUnsent().then(onChange));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const drop = (event: DragEvent) => {
      event.preventDefault();
      takeIn([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);

  const remove = (id: string) => {
    forget(id);
    call(workPath(id), "DELETE").then(onChange, onFail);
  };
  const addToBox = (id: string) =>
    call<Draft>(workPath(id)).then(({ text }) => takeIn([new File([text], `${id}.toml`)]), onFail);
  return (
    <section>
      <div class="section-head">
        <h2 class="rubric">Your quests and boxes</h2>
        <FileButton accept=".xml,.toml,.zip" onFiles={takeIn}>
          Import a file
        </FileButton>
      </div>
      {!works.length && (
        <p class="muted">
          Make a quest, or drop HeroScribe, quest or box files or a zip of them on this page.
        </p>
      )}
      <ul class="tables works">
        {works.map((work) => (
          <WorkRow
            key={work.id}
            work={work}
            game={games.find(({ id }) => id === work.game)}
            onDelete={() => remove(work.id)}
            onAddToBox={() => addToBox(work.id)}
            onFail={onFail}
          />
        ))}
      </ul>
      {importer.dialog}
      {loading && (
        <SeatsDialog
          seats={loading.seats}
          onLoad={(players) => loadSave(loading.file, players)}
          onClose={() => setLoading(undefined)}
        />
      )}
    </section>
  );
}

interface RowProps {
  work: Work;
  game?: Listing;
  onDelete(): void;
  onAddToBox(): void;
  onFail: Props["onFail"];
}

function WorkRow(props: RowProps) {
  const { work, game } = props;
  const spare = work.kind === "spare-box";
  const title = work.kind === "box" ? "Your box" : work.title;
  const faults = spare
    ? "A spare box, which is not played"
    : `A draft, with ${work.errors} to mend`;
  const state = work.errors ? faults : work.summary;
  const users = (work.used_by ?? []).map((each) => `“${each}”`).join(", ");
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
          onClick={() => startTable({ game: work.game, work: work.id }).catch(props.onFail)}
        >
          Play
        </button>
      )}
      {spare && (
        <button type="button" onClick={props.onAddToBox}>
          Add to your box
        </button>
      )}
      <a class="button" href={editorLink(work.id)}>
        Edit
      </a>
      <DeleteButton what="file" onDelete={props.onDelete}>
        {users && <strong>These use it, and cannot be played without it: {users}. </strong>}
        {title} will be moved to the folder “earlier”, inside the workshop's folder.
      </DeleteButton>
    </li>
  );
}
