import { DM, FREE, FRIEND, PERSON } from "../api";
import type { Seat, Sheet } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { Menu, PLAYERS } from "../ui/fields";
import { Portrait } from "../ui/Icon";
import { type Group, isFree, playerName } from "./group";

export function SeatName({ seat, sheets }: { seat: Seat; sheets: Sheet[] }) {
  const sheet = sheets.find((each) => each.seat === seat.id);
  return (
    <>
      {sheet ? (
        <Portrait icon={sheet.card.icon} colour={sheet.colour} />
      ) : (
        <Portrait icon="overlord-helm" colour="#5b3f86" />
      )}
      <span class="field-words">
        {seatName(seat)}
        <small>{sheet?.card.kind ?? "Sees the whole map"}</small>
      </span>
    </>
  );
}

const seatName = (seat: Seat) => (seat.id === DM ? "Dungeon master" : seat.name);

/** Who sits where. The host may change any seat, and a guest their own or a free one. */
export function Seats(props: { table: LiveTable; group: Group; sheets: Sheet[] }) {
  const { table, group, sheets } = props;
  const control = (seat: Seat) => {
    const sit = (player: string) => table.send({ kind: "sit", seat: seat.id, player });
    const others = seat.player === PERSON && ![group.you, FREE].includes(seat.holder);
    if (group.hosting || seat.holder === group.you) {
      const holder = group.people.find(({ id }) => id === seat.holder && id !== group.you);
      const among = { ...PLAYERS, [FRIEND]: "Free for a friend" };
      if (holder && seat.player !== PERSON)
        Object.assign(among, { back: `Back to ${holder.name}` });
      return (
        <Menu
          name={seatName(seat)}
          value={others ? seat.holder : isFree(seat) ? FRIEND : seat.player}
          among={others ? { [seat.holder]: playerName(group, seat.id), ...among } : among}
          onChange={(player) => (player === "back" ? giveBack(table, seat) : sit(player))}
        />
      );
    }
    if (!(group.joined && isFree(seat)))
      return <span class="muted">{playerName(group, seat.id)}</span>;
    return (
      <button type="button" aria-label={`Take ${seatName(seat)}`} onClick={() => sit(PERSON)}>
        Take it
      </button>
    );
  };
  return (
    <>
      {group.seats.map((seat) => (
        <div key={seat.id} class="field seat">
          <span class="field-label">
            <SeatName seat={seat} sheets={sheets} />
          </span>
          {control(seat)}
        </div>
      ))}
    </>
  );
}

function giveBack(table: LiveTable, seat: Seat): void {
  const settings = table.news.scene?.settings;
  if (!settings) return;
  const seats = { ...settings.seats, [seat.id]: PERSON };
  table.send({ kind: "configure", settings: { ...settings, seats } });
}
