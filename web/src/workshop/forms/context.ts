import { createContext } from "preact";
import type { Field } from "../../protocol";
import { spelled } from "../values";

/** What a form needs from the editor that it is in. */
export interface FormHost {
  /** The things that a source offers: each value with its name. */
  choices(source: string): [string, string][];
  /** What to show for each id that has no name of its own. */
  names: Record<string, string>;
  /** Has the person point at a square. */
  point?(label: string, then: (at: [number, number]) => void): void;
  /** An id for a new entry, which nothing has or refers to. */
  newId?(): string;
  /** A name that others may refer to has been changed. */
  renamed?(field: Field, from: string, to: string): void;
}

export const FormContext = createContext<FormHost>({ choices: () => [], names: {} });

/** An id that the user has made up is spelled out. */
export const nameOf = (names: FormHost["names"], id: string) =>
  Object.hasOwn(names, id) ? String(names[id]) : spelled(id);

export interface Props {
  field: Field;
  label: string;
  value: unknown;
  /** If it is a table of named entries, none can be removed. */
  fixed?: boolean;
  /** Undefined leaves the key out. */
  onChange: (value: unknown) => void;
}
