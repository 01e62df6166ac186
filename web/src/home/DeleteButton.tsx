import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";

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
        <Confirm
          title={`Delete this ${props.what}?`}
          yes="Delete it"
          no="Keep it"
          onYes={props.onDelete}
          onClose={() => setAsking(false)}
        >
          {props.children}
        </Confirm>
      )}
    </>
  );
}
