import { downloadSave } from "../api";
import type { Listing, TableCard } from "../protocol";
import { Icon } from "../ui/Icon";
import { DeleteButton } from "./DeleteButton";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  table: TableCard;
  game?: Listing;
  onDelete: () => void;
  onFail: (error: Error) => void;
}

export function TableRow({ table, game, onDelete, onFail }: Props) {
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
      <DeleteButton what="table" onDelete={onDelete}>
        This game of {table.title} and its log will be gone for good.
      </DeleteButton>
    </li>
  );
}
