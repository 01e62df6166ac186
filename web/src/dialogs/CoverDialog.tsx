import { onFirstClick } from "../ui/clicks";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { _ } from "../words";

/** Stands between the heroes and the dungeon master's secrets when they share a screen. */
export function CoverDialog(props: { onShow: () => void; onOpenPlay: () => void }) {
  return (
    <Dialog title={_("Heroes, look away")} kind="cover" onClose={props.onOpenPlay}>
      <Icon icon="overlord-helm" />
      <p>
        {_(
          "Hand the screen to the dungeon master. The map's secrets stay on show only until a hero is to play.",
        )}
      </p>
      <div class="buttons">
        <button type="button" class="main" onClick={onFirstClick(props.onShow)}>
          {_("I am the dungeon master")}
        </button>
        <button type="button" onClick={props.onOpenPlay}>
          {_("Play in the open, secrets hidden")}
        </button>
      </div>
    </Dialog>
  );
}
