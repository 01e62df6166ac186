import type { NewTable } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Balance } from "./Balance";
import { useBalance } from "./useBalance";

export function BalanceDialog({ table, onClose }: { table: NewTable; onClose(): void }) {
  const testing = useBalance();
  return (
    <Dialog title="Test balance" kind="wide" onClose={onClose}>
      <Balance testing={testing} mapped onStart={(games) => testing.start(table, games)}>
        <p class="goal-note">
          Bots play the scenario, party and options that you chose.{" "}
          <strong>The results show the map’s secrets</strong>, so do not look if you mean to play a
          hero.
        </p>
      </Balance>
    </Dialog>
  );
}
