/** Plays sounds through Web Audio, unless they are muted. */

import { loudness, muted } from "../preferences";
import { type Note, SOUNDS, type Sound } from "./sounds";

const FULL_VOLUME = 0.5;
/** Long enough that the ambience is not heard to repeat. */
const NOISE_SECONDS = 4;

export interface Audio {
  context: AudioContext;
  noise: AudioBuffer;
}

let audio: Audio | undefined;

/** None until a click or a key has let it start. */
export const openedAudio = () => audio;

/** A browser lets a page start its audio only during a click or a key. */
export function startAudioOnInput(): () => void {
  const listening = new AbortController();
  for (const type of ["click", "keydown"])
    addEventListener(type, startAudio, { signal: listening.signal });
  return () => listening.abort();
}

export function startAudio(): void {
  if (muted() || !window.AudioContext) return;
  audio ??= open();
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

export function play(sound?: Sound): void {
  // Sounds given to a suspended context would all come at once when it resumed.
  if (!sound || !loudness("effects") || audio?.context.state !== "running") return;
  for (const note of SOUNDS[sound]) playNote(audio.context, audio.noise, note);
}

function open(): Audio {
  const context = new AudioContext();
  const noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return { context, noise };
}

function playNote(context: AudioContext, noise: AudioBuffer, note: Note): void {
  const start = context.currentTime + note.at;
  const end = start + note.length;
  const { wave: type, pitch } = note;
  const tone = type === "noise" ? undefined : new OscillatorNode(context, { type });
  const source = tone ?? new AudioBufferSourceNode(context, { buffer: noise });
  const pitched = tone ?? new BiquadFilterNode(context, { type: "bandpass", Q: 1.5 });
  if (!tone) source.connect(pitched);
  pitched.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.level * FULL_VOLUME * loudness("effects"), start + 0.006)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}
