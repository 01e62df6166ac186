import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";

export function DeleteButton(props: {
  what: string;
  children: ComponentChildren;
  onDelete(): void;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        Delete
      </button>
      {asking && (
        <Dialog title={`Delete this ${props.what}?`} onClose={() => setAsking(false)}>
          <p>{props.children}</p>
          <div class="buttons">
            <button type="button" data-first onClick={() => setAsking(false)}>
              Keep it
            </button>
            <button
              type="button"
              class="danger"
              onClick={() => {
                setAsking(false); // or it would hide why the delete failed
                props.onDelete();
              }}
            >
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
