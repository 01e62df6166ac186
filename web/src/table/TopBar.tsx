import type { MenuItem } from "../dialogs/MenuDialog";
import type { View } from "../protocol";
import { MuteButton } from "../sound/MuteButton";
import { Brand, Icon } from "../ui/Icon";
import { _, ngettext, number } from "../words";

interface Props {
  view: View;
  menuItems: MenuItem[];
  logOpen: boolean;
  unread: number;
  onStory: () => void;
  onLog: () => void;
  onMenu: () => void;
}

export function TopBar({ view, menuItems, logOpen, unread, onStory, onLog, onMenu }: Props) {
  return (
    <header class="top">
      <Brand />
      <button type="button" class="quest quiet" onClick={onStory}>
        <span class="quest-title">{view.title}</span>
        <span class="muted">{view.progress}</span>
      </button>
      <button type="button" class="phone-only" aria-expanded={logOpen} onClick={onLog}>
        <Icon icon="scroll-unfurled" />
        <span class="word">{_("Log")}</span>
        {unread > 0 && (
          <span class="badge">
            <span aria-hidden="true">{number(unread)}</span>
            <span class="unseen">{ngettext("{n} unread", "{n} unread", unread)}</span>
          </span>
        )}
      </button>
      {menuItems
        .filter(({ place }) => place !== "menu")
        .map(({ name, icon, place, run }) => (
          <button
            key={name}
            type="button"
            class={place === "wide" ? "wide-only" : ""}
            onClick={run}
          >
            <Icon icon={icon} />
            <span class="word">{name}</span>
          </button>
        ))}
      <MuteButton />
      <button type="button" onClick={onMenu}>
        <Icon icon="hamburger-menu" />
        <span class="word">{_("More")}</span>
      </button>
    </header>
  );
}
