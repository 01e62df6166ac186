import { useState } from "preact/hooks";
import { type Channel, setVolume, volume } from "../preferences";
import { Slider } from "../ui/fields";
import { _ } from "../words";
import { narrate, stopNarrating, useHasVoice } from "./narrator";
import { play } from "./speaker";

export function Volumes() {
  const noVoice = _("This device has no voice for the language, so nothing is read aloud.");
  const tryTheNarrator = () => {
    stopNarrating();
    narrate(_("A torch gutters in the dark."));
  };
  return (
    <>
      <Volume channel="effects" label={_("Dice, steps and blows")} onSet={() => play("dice")} />
      <Volume channel="ambience" label={_("Ambience")} />
      <Volume
        channel="narrator"
        label={_("Narrator")}
        help={useHasVoice() ? _("Reads the story, and what the heroes find.") : noVoice}
        onSet={tryTheNarrator}
      />
    </>
  );
}

function Volume(props: { channel: Channel; label: string; help?: string; onSet?: () => void }) {
  const [value, setValue] = useState(volume(props.channel));
  const change = (next: number) => {
    setVolume(props.channel, next);
    setValue(next);
  };
  return <Slider {...props} value={value} onChange={change} />;
}
