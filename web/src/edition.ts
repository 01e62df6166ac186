/** What differs between the installed edition and the one that runs in the browser alone. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Links } from "./protocol";

export interface Asking {
  method: string;
  key: string;
  language: string;
  body?: string | Blob;
  /** The page is being closed. */
  keepalive?: boolean;
}

export interface SocketListener {
  onOpen(): void;
  onText(text: string): void;
  onClose(): void;
}

export interface Socket {
  /** False if it is not open. */
  send(text: string): boolean;
  /** Its listener hears no more. */
  close(seemsDead: boolean): void;
}

export interface SharingProps {
  links: Links;
  hosting: boolean;
  /** The links have to be asked for again. */
  onChange(): void;
  /** The links, to show where they work. */
  children: ComponentChildren;
}

export interface Edition {
  /** It fails only if no answer comes. */
  request(route: string, asking: Asking): Promise<Response>;
  connect(table: string, hello: string, listener: SocketListener): Socket;
  /** What to say when no answer comes. */
  noAnswer(): string;
  /** The address of one of our paths, such as `/table/abc?replay`. */
  addressOf(path: string): string;
  /** The reverse. Undefined for an address that takes another page to show. */
  pathOf(address: URL): string | undefined;
  /** What a path follows in a link for someone else. */
  linkStart(): string;
  /** Keeps what is remembered for one host from every other, or one could be sent another's keys. */
  storagePrefix: string;
  /** The host's key, if the tables are this browser's own. */
  ownKey: string;
  /** They are in this browser, which may erase them, and must stay awake for guests. */
  tablesAreHere: boolean;
  Sharing: ComponentType<SharingProps>;
  /** The head of the home page for someone who is not the host. */
  HowToHost: ComponentType;
}

export let edition: Edition;

export function setEdition(chosen: Edition): void {
  edition = chosen;
}
