import { useEffect, useState } from "preact/hooks";
import * as preferences from "../preferences";
import { useShortcuts } from "../table/useShortcuts";
import { Icon } from "../ui/Icon";
import { _ } from "../words";
import { stopNarrating } from "./narrator";
import { startAudio, startAudioOnInput } from "./speaker";

export function MuteButton() {
  const [muted, setMuted] = useState(preferences.muted());
  const toggle = () => {
    preferences.setMuted(!muted);
    setMuted(!muted);
    startAudio();
    stopNarrating();
  };
  useShortcuts({ m: toggle });
  useEffect(startAudioOnInput, []);
  // It may be pressed in another tab.
  useEffect(() => {
    const follow = () => setMuted(preferences.muted());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return (
    <button
      type="button"
      class="mute"
      aria-label={_("Mute")}
      aria-pressed={muted}
      title={muted ? _("Turn the sound on (M)") : _("Turn the sound off (M)")}
      onClick={toggle}
    >
      {muted ? <Icon icon="speaker-off" /> : <Icon icon="speaker" />}
    </button>
  );
}
