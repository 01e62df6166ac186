import type { Errand } from "../table/TopBar";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export function MenuDialog(props: { title: string; errands: Errand[]; onClose: () => void }) {
  const { title, errands, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      {errands
        .filter(({ place }) => place !== "bar")
        .map(({ name, icon, help, place, run }) => (
          <button
            key={name}
            type="button"
            class={`errand ${place === "wide" ? "phone-only" : ""}`}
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
