/** The usual wrappers for the tags of a `rich` text. */

import type { ComponentChildren } from "preact";

export const strong = (words: ComponentChildren) => <strong>{words}</strong>;
export const kbd = (words: ComponentChildren) => <kbd>{words}</kbd>;
