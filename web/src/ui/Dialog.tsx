import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words";
import { isRepeat } from "./clicks";

interface Props {
  title: string;
  kind?: "narration" | "wide" | "cover";
  /** Why the last thing tried in it failed. */
  problem?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus inside and closes on Escape. */
export function Dialog({ title, kind, problem, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // The second half of the double click that opened it was not meant for anything in it.
  const clicked = useRef(false);
  const ignoreStrayClick = (event: MouseEvent) => {
    if (!isRepeat(event)) clicked.current = true;
    else if (!clicked.current) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    return () => {
      element?.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby={heading}
      onCancel={onClose}
      onClickCapture={ignoreStrayClick}
      onClick={(event) => event.target === dialog.current && !isRepeat(event) && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="quiet" aria-label={_("Close")} onClick={onClose}>
          ×
        </button>
      </div>
      {problem && (
        <p class="problem dialog-problem" role="alert">
          {problem}
        </p>
      )}
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}
