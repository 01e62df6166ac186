import { useEffect, useState } from "preact/hooks";
import { call, loadSave, startTable } from "../api";
import { addressOf } from "../navigation";
import type { Draft, Listing, Seat, Work } from "../protocol";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { _, ngettext, pgettext } from "../words";
import { reviewLink } from "../workshop/ReviewPage";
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
  const importFiles = (files: File[]) => {
    onFail(new Error("")); // clears the last failure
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
      importFiles([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);

  const remove = (id: string) => {
    forget(id);
    call(workPath(id), "DELETE").then(onChange, onFail);
  };
  const addToBox = (id: string) =>
    call<Draft>(workPath(id)).then(
      ({ text }) => importFiles([new File([text], `${id}.toml`)]),
      onFail,
    );
  return (
    <section>
      <div class="section-head">
        <h2 class="rubric">{_("Your quests and boxes")}</h2>
        <span class="muted" role="status">
          {importer.busy && _("Importing…")}
        </span>
        <FileButton accept=".xml,.hqb,.toml,.zip" onFiles={importFiles}>
          {_("Import a file")}
        </FileButton>
      </div>
      {!works.length && (
        <p class="muted">
          {_(
            "Make a quest, or drop files on this page: HeroScribe's, hQuestBuilder's, our own, or a zip.",
          )}
        </p>
      )}
      <ul class="tables works">
        {campaignsFirst(works).map((work) => (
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

/** An import may bring fifty quests with one campaign. */
const campaignsFirst = (works: Work[]) =>
  works.toSorted((a, b) => Number(b.kind === "campaign") - Number(a.kind === "campaign"));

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
  const title = work.kind === "box" ? _("Your box") : work.title;
  const users = (work.used_by ?? []).map((title) => _("“{title}”", { title })).join(", ");
  return (
    <li>
      {game && <Icon icon={game.icon} />}
      <span class="table-words">
        <strong>{title}</strong>
        <span class="muted">
          {[game?.title, work.kind === "campaign" && _("Campaign"), summaryOf(work, game)]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      {!work.errors && work.kind !== "box" && (
        <button
          type="button"
          onClick={() => startTable({ game: work.game, work: work.id }).catch(props.onFail)}
        >
          {pgettext("quest", "Play")}
        </button>
      )}
      {spare && (
        <button type="button" onClick={props.onAddToBox}>
          {_("Add to your box")}
        </button>
      )}
      {work.imported && (
        <a class="button" href={addressOf(reviewLink(work.id))}>
          {_("Review")}
        </a>
      )}
      <a class="button" href={addressOf(editorLink(work.id))}>
        {_("Edit")}
      </a>
      <DeleteButton question={_("Delete this file?")} onDelete={props.onDelete}>
        {users && (
          <strong>
            {_("These use it, and cannot be played without it: {titles}.", { titles: users })}{" "}
          </strong>
        )}
        {_("{title} will be moved to the folder “{folder}”, inside the workshop's folder.", {
          title,
          folder: "earlier",
        })}
      </DeleteButton>
    </li>
  );
}

function summaryOf(work: Work, game?: Listing): string {
  // A file whose game is unknown has the reason as its summary.
  if (!work.errors || (!game && work.summary)) return work.summary;
  if (work.kind === "spare-box") return _("A spare box, which is not played");
  return ngettext("A draft, with {n} to mend", "A draft, with {n} to mend", work.errors);
}
