import { useState } from "preact/hooks";
import type { Seat } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { playerChoices, Select } from "../ui/fields";
import { _ } from "../words";

interface Props {
  seats: Seat[];
  onLoad: (players: string[]) => Promise<unknown>;
  onClose: () => void;
}

export function SeatsDialog({ seats, onLoad, onClose }: Props) {
  const [players, setPlayers] = useState(seats.map(({ player }) => player));
  const [problem, setProblem] = useState("");
  const load = () => onLoad(players).catch((error: Error) => setProblem(error.message));
  return (
    <Dialog title={_("Who plays whom?")} problem={problem} onClose={onClose}>
      <p>{_("This save does not say. No bot moves until you have chosen.")}</p>
      {seats.map((seat, n) => (
        <Select
          key={seat.id}
          label={seat.name}
          among={playerChoices()}
          value={players[n] ?? seat.player}
          onChange={(who) => setPlayers(players.with(n, who))}
        />
      ))}
      <div class="buttons">
        <button type="button" class="main" data-first onClick={load}>
          {_("Load it")}
        </button>
      </div>
    </Dialog>
  );
}
