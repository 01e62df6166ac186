import { keepGuestKey, keysFor } from "../access";
import { isGuest } from "../api";

/** Which key a screen opens its table with. */
export class AccessKeys {
  /** The first is in use, and the others are tried if it is refused. */
  private keys: string[];
  /** A new key that this screen has asked for, and has not heard about. */
  private proposed = "";
  private guest = false;

  constructor(private readonly table: string) {
    this.keys = keysFor(table);
  }

  get current(): string {
    return this.keys[0] ?? "";
  }

  /** False if there is no other. */
  tryNext(): boolean {
    if (this.keys.length === 1) return false;
    this.keys.shift();
    return true;
  }

  accepted(who: string): void {
    // Once a key has worked, losing it must not make this screen somebody else's.
    this.keys = [this.current];
    if (this.proposed === this.current) this.proposed = "";
    if (isGuest(who) && !this.guest) keepGuestKey(this.table, this.current);
    this.guest = isGuest(who);
  }

  propose(key: string): void {
    this.proposed = key;
  }

  adoptProposed(): void {
    if (!this.proposed) return;
    this.keys = [this.proposed];
    this.proposed = "";
    if (this.guest) keepGuestKey(this.table, this.current);
  }

  /** The table may have taken the proposed key, and its answer have been lost. */
  connectionLost(): void {
    if (this.proposed && !this.keys.includes(this.proposed)) this.keys.unshift(this.proposed);
    this.guest = false;
  }
}
