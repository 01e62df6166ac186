import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "./Dialog";

/** Longer than the gap in a double click or a double tap. */
const ARMING_MS = 500;

interface Props {
  title: string;
  yes: string;
  no: string;
  children: ComponentChildren;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, yes, no, children, onYes, onClose }: Props) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  const agree = () => {
    onClose(); // or it would hide the error, if `onYes` fails
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="buttons">
        <button type="button" data-first onClick={onClose}>
          {no}
        </button>
        <button type="button" class="danger" disabled={!armed} onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
