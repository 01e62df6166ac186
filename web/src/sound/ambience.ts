/** The quiet sound of the place: a draught underground, or wind in the open. */

import { useEffect } from "preact/hooks";
import { loudness } from "../preferences";
import type { View } from "../protocol";
import { type Audio, openedAudio } from "./speaker";

type Place = View["board"]["kind"];

/** Noise round a pitch in hertz, which sways by so much, once in so many seconds. */
const AIRS: Record<Place, { pitch: number; sway: number; seconds: number; level: number }> = {
  squares: { pitch: 140, sway: 50, seconds: 11, level: 0.5 },
  tiles: { pitch: 100, sway: 35, seconds: 17, level: 0.6 },
  land: { pitch: 480, sway: 220, seconds: 8, level: 0.2 },
};
/** A page may start its audio only at a click or a key, and the volume is set by an input. */
const REASONS_TO_ADJUST = ["click", "keydown", "input", "storage", "visibilitychange"];

export function useAmbience(place: Place): void {
  useEffect(() => {
    let air: ReturnType<typeof blow> | undefined;
    const adjust = () => {
      const audio = openedAudio();
      const level = document.hidden ? 0 : loudness("ambience") * AIRS[place].level;
      if (audio && level) {
        air ??= blow(audio, place);
        air.gain.setTargetAtTime(level, audio.context.currentTime, 0.4);
      } else {
        air?.stop();
        air = undefined;
      }
    };
    // It waits until the other listeners have opened the audio, or changed its volume.
    let timer = setTimeout(adjust);
    const adjustSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(adjust);
    };
    const listening = new AbortController();
    for (const type of REASONS_TO_ADJUST)
      addEventListener(type, adjustSoon, { signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
      air?.stop();
    };
  }, [place]);
}

function blow({ context, noise }: Audio, place: Place) {
  const { pitch, sway, seconds } = AIRS[place];
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 2 });
  const gusts = new OscillatorNode(context, { frequency: 1 / seconds });
  const volume = new GainNode(context, { gain: 0 });
  gusts.connect(new GainNode(context, { gain: sway })).connect(filter.frequency);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start();
  gusts.start();
  return {
    gain: volume.gain,
    stop() {
      source.stop();
      gusts.stop();
      volume.disconnect();
    },
  };
}
