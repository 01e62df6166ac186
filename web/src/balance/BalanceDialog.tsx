import type { NewTable } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { strong } from "../ui/markup";
import { _, rich } from "../words";
import { Balance } from "./Balance";
import { useBalance } from "./useBalance";

export function BalanceDialog({ table, onClose }: { table: NewTable; onClose(): void }) {
  const testing = useBalance();
  return (
    <Dialog title={_("Test balance")} kind="wide" onClose={onClose}>
      <Balance testing={testing} mapped onStart={(games) => testing.start(table, games)}>
        <p class="goal-note">
          {rich(
            "Bots play the scenario, party and options that you chose. <b>The results show the map’s secrets</b>, so do not look if you mean to play a hero.",
            { b: strong },
          )}
        </p>
      </Balance>
    </Dialog>
  );
}
