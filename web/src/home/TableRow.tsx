import { downloadSave } from "../api";
import { locale } from "../language";
import { addressOf } from "../navigation";
import type { Listing, TableCard } from "../protocol";
import { Icon } from "../ui/Icon";
import { _ } from "../words";
import { DeleteButton } from "./DeleteButton";

const dateAndTime = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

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
          {table.problem || [table.party, table.status, dateAndTime(table.updated)].join(" · ")}
        </span>
      </span>
      {!table.problem && (
        <>
          <a class="button" href={addressOf(`/table/${table.id}`)}>
            {table.over ? _("Look back") : _("Continue")}
          </a>
          <button
            type="button"
            class="quiet"
            onClick={() => downloadSave(table.id, table.title).catch(onFail)}
          >
            {_("Download")}
          </button>
        </>
      )}
      <DeleteButton question={_("Delete this table?")} onDelete={onDelete}>
        {_("This game of {title} and its log will be gone for good.", { title: table.title })}
      </DeleteButton>
    </li>
  );
}
