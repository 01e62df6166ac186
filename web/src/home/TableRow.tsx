import { useState } from "preact/hooks";
import { downloadSave } from "../api";
import type { Listing, TableCard } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  table: TableCard;
  game?: Listing;
  onDelete: () => void;
  onFail: (error: Error) => void;
}

export function TableRow({ table, game, onDelete, onFail }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <li>
      {game && <Icon icon={game.icon} />}
      <span class="table-words">
        <strong>{table.title}</strong>
        <span class={table.problem ? "problem" : "muted"}>
          {table.problem ||
            `${table.party} · ${table.status} · ${WHEN.format(table.updated * 1000)}`}
        </span>
      </span>
      {!table.problem && (
        <>
          <a class="button" href={`/table/${table.id}`}>
            {table.over ? "Look back" : "Continue"}
          </a>
          <button
            type="button"
            class="quiet"
            onClick={() => downloadSave(table.id, table.title).catch(onFail)}
          >
            Download
          </button>
        </>
      )}
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Delete
      </button>
      {asking && (
        <Dialog title="Delete this table?" onClose={() => setAsking(false)}>
          <p>This game of {table.title} and its log will be gone for good.</p>
          <div class="buttons">
            <button type="button" data-first onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button type="button" class="danger" onClick={onDelete}>
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
