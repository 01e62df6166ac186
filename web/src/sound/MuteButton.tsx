import { useEffect, useState } from "preact/hooks";
import * as preferences from "../preferences";
import { useShortcuts } from "../table/useShortcuts";
import { Icon } from "../ui/Icon";
import { wake, wakeOnTouch } from "./speaker";

export function MuteButton() {
  const [muted, setMuted] = useState(preferences.muted());
  const toggle = () => {
    preferences.setMuted(!muted);
    setMuted(!muted);
    wake();
  };
  useShortcuts({ m: toggle });
  useEffect(wakeOnTouch, []);
  // Another tab may be the one in which it is pressed.
  useEffect(() => {
    const follow = () => setMuted(preferences.muted());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return (
    <button
      type="button"
      class="mute"
      aria-label="Mute"
      aria-pressed={muted}
      title={muted ? "Turn the sound on (M)" : "Turn the sound off (M)"}
      onClick={toggle}
    >
      {muted ? <Icon icon="speaker-off" /> : <Icon icon="speaker" />}
    </button>
  );
}
