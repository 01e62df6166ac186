/** What each sound is made of. There are no recordings. */

/** A tone, or noise round a pitch, that starts at once and dies away. Times are in seconds. */
export interface Note {
  wave: "sine" | "triangle" | "noise";
  /** In hertz, at its start and its end. */
  pitch: [number, number];
  at: number;
  length: number;
  level: number;
}

function note(wave: Note["wave"], from: number, to: number, length: number, level: number): Note {
  return { wave, pitch: [from, to], at: 0, length, level };
}

const sequence = (gap: number, notes: Note[]) => notes.map((each, n) => ({ ...each, at: n * gap }));
const bell = (length: number, level: number) => (hertz: number) =>
  note("sine", hertz, hertz, length, level);
const horn = (hertz: number) => note("triangle", hertz, hertz, 0.7, 0.45);
const clack = (hertz: number, n: number) => note("noise", hertz, hertz, 0.04, 1.6 - n * 0.25);

export const SOUNDS = {
  step: [note("noise", 520, 260, 0.07, 1.2)],
  dice: sequence(0.07, [2300, 1700, 2700, 1900, 2400].map(clack)),
  card: [note("noise", 1800, 4200, 0.12, 0.6)],
  hit: [note("triangle", 220, 60, 0.18, 0.9), note("noise", 1600, 500, 0.1, 1.4)],
  miss: [note("noise", 2800, 700, 0.22, 0.8)],
  door: sequence(0.26, [note("noise", 220, 620, 0.35, 2), note("triangle", 130, 70, 0.2, 0.7)]),
  treasure: sequence(0.07, [1319, 1760, 2093, 2637].map(bell(0.3, 0.2))),
  spell: sequence(0.06, [note("sine", 440, 1320, 0.45, 0.3), note("sine", 660, 1980, 0.45, 0.2)]),
  heal: sequence(0.1, [523, 784].map(bell(0.4, 0.3))),
  death: [note("triangle", 260, 45, 0.7, 0.8), note("noise", 900, 120, 0.5, 1.4)],
  turn: sequence(0.13, [659, 880].map(bell(0.5, 0.25))),
  win: sequence(0.16, [392, 523, 659, 784, 1047].map(horn)),
  loss: sequence(0.3, [330, 311, 262, 196].map(horn)),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;
