import { createContext } from "preact";
import type { Field } from "../../protocol";

/** What a form needs from the file round it. */
export interface Surroundings {
  /** The things that a source offers: each value with its name. */
  choices(source: string): [string, string][];
  /** Has the person point at a square. */
  point?(label: string, then: (at: [number, number]) => void): void;
  /** A name that others may refer to has been changed. */
  renamed?(field: Field, from: string, to: string): void;
}

export const FormContext = createContext<Surroundings>({ choices: () => [] });

export interface Props {
  field: Field;
  label: string;
  value: unknown;
  /** If it is a table of named entries, none can be removed. */
  fixed?: boolean;
  /** Undefined leaves the key out. */
  onChange: (value: unknown) => void;
}
