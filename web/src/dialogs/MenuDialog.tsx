import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export interface MenuItem {
  name: string;
  icon: string;
  help: string;
  /** In the top bar on every screen, on a wide one, or only in the menu. */
  place: "bar" | "wide" | "menu";
  run(): void;
}

export function MenuDialog(props: { title: string; items: MenuItem[]; onClose: () => void }) {
  const { title, items, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      {items
        .filter(({ place }) => place !== "bar")
        .map(({ name, icon, help, place, run }, n) => (
          <button
            key={n}
            type="button"
            class={`menu-item ${place === "wide" ? "phone-only" : ""}`}
            onClick={() => {
              onClose();
              run();
            }}
          >
            <Icon icon={icon} />
            <span class="field-words">
              {name}
              <small>{help}</small>
            </span>
          </button>
        ))}
    </Dialog>
  );
}
