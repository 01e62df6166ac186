import { downloadSave } from "../api";
import type { MenuItem } from "../dialogs/MenuDialog";
import type { Group } from "../friends/group";
import type { Scene } from "../protocol";
import type { Open } from "./TableDialogs";
import type { LiveTable } from "./useTable";

interface Doors {
  open(dialog: Open): void;
  replay(): void;
  toggleSecrets(): void;
}

/** What this person can do at the table besides play. */
export function menuItemsOf(table: LiveTable, scene: Scene, group: Group, to: Doors): MenuItem[] {
  const { view } = scene;
  const all: (MenuItem | false)[] = [
    !!scene.secrets &&
      !table.stage.playing && {
        name: table.stage.secretsShown ? "Hide secrets" : "Show secrets",
        icon: "overlord-helm",
        help: "",
        place: "bar",
        run: to.toggleSecrets,
      },
    {
      name: "Friends",
      icon: "three-friends",
      help: "",
      place: "bar",
      run: () => to.open({ dialog: "friends" }),
    },
    (view.campaign?.chapters.length ?? 0) > 1 && {
      name: "Campaign",
      icon: "treasure-map",
      help: "How far the party has got.",
      place: "wide",
      run: () => to.open({ dialog: "campaign" }),
    },
    {
      name: "Rules",
      icon: "open-book",
      help: "Every rule, as it is played here.",
      place: "wide",
      run: () => to.open({ dialog: "rules" }),
    },
    {
      name: "Settings",
      icon: "cog",
      help: "Speed, seats, real dice and the questions that you are asked.",
      place: "wide",
      run: () => to.open({ dialog: "settings" }),
    },
    {
      name: "Replay",
      icon: "backward-time",
      help: "Step through the game so far, move by move.",
      place: "menu",
      run: to.replay,
    },
    group.hosting &&
      !view.ending && {
        name: "Referee",
        icon: "gavel",
        help: "Move, add or remove a piece; change health or items; end the game.",
        place: "menu",
        run: () => to.open({ dialog: "referee" }),
      },
    group.hosting && {
      name: "Download the save",
      icon: "cloud-download",
      help: "One file with the whole game and its secrets, to load anywhere.",
      place: "menu",
      run: () => downloadSave(table.id, view.title).catch((error) => table.fail(error.message)),
    },
    group.hosting &&
      group.people.length > 1 &&
      !group.sequel && {
        name: "Set up another game",
        icon: "three-friends",
        help: "Your guests come along, and this game is kept.",
        place: "menu",
        run: () => location.assign(`/?after=${table.id}`),
      },
    !group.joined &&
      document.fullscreenEnabled && {
        name: "Fill the screen",
        icon: "expand",
        help: "For the screen that everyone sees.",
        place: "menu",
        run: () => void document.documentElement.requestFullscreen(),
      },
  ];
  return all.filter((errand) => !!errand);
}
