/** Why the tables cannot be reached just now. */

import { N_ } from "../words";
import { Signal } from "./signal";

export const TROUBLES = {
  unsupported: N_(
    "This browser cannot keep games here. Use an https:// address in a recent browser, and not a private window.",
  ),
  refused: N_(
    "This browser will not let Underhall store games. Allow this site to keep data, make room on the device, or leave the private window.",
  ),
  download: N_("Underhall did not arrive whole. Check your connection, and try again."),
  start: N_("Underhall could not start. Your games are untouched."),
  asleep: N_("Your games are open in another tab, which is not answering. Close it, or go to it."),
  otherTab: N_("Your games are open in another version of Underhall. Close its tabs."),
  damagedLink: N_("This link is not whole. Ask the host to send it again."),
  hostAway: N_("The host's Underhall is closed. This page joins by itself once they open it."),
  noBroker: N_("The service that finds the host cannot be reached. Check your connection."),
  noPath: N_(
    "The host is there, but your two networks allow no direct path. Try another network, such as the host's Wi-Fi.",
  ),
  impostor: N_("Whoever answered is not the host who made this link, so nothing was sent to them."),
  otherVersion: N_(
    "You and the host have different versions of Underhall. Both of you: close all its tabs, and open it again.",
  ),
};
export type Trouble = keyof typeof TROUBLES;

export interface Status {
  /** From 0 to 1, while Python loads. */
  progress?: number;
  trouble?: Trouble;
  /** In the words of the browser or of Python. */
  detail?: string;
}

export const status = new Signal<Status>({});
