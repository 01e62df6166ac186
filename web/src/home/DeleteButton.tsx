import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { _ } from "../words";

export function DeleteButton(props: {
  question: string;
  children: ComponentChildren;
  onDelete(): void;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {_("Delete")}
      </button>
      {asking && (
        <Confirm
          title={props.question}
          yes={_("Delete it")}
          no={_("Keep it")}
          onYes={props.onDelete}
          onClose={() => setAsking(false)}
        >
          {props.children}
        </Confirm>
      )}
    </>
  );
}
