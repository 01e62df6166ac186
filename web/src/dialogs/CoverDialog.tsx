import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

/** Stands between the heroes and the dungeon master's secrets when they share a screen. */
export function CoverDialog(props: { onShow: () => void; onOpenPlay: () => void }) {
  return (
    <Dialog title="Heroes, look away" kind="cover" onClose={props.onOpenPlay}>
      <Icon icon="overlord-helm" />
      <p>
        Hand the screen to the dungeon master. The map's secrets stay on show only until a hero is
        to play.
      </p>
      <div class="buttons">
        <button type="button" class="main" onClick={(event) => event.detail < 2 && props.onShow()}>
          I am the dungeon master
        </button>
        <button type="button" onClick={props.onOpenPlay}>
          Play in the open, secrets hidden
        </button>
      </div>
    </Dialog>
  );
}
