import { useState } from "preact/hooks";
import { call } from "../api";
import type { SharingProps } from "../edition";
import { _ } from "../words";

export function Sharing({ links, hosting, onChange, children }: SharingProps) {
  const [problem, setProblem] = useState("");
  const share = () =>
    call("/sharing", "POST").then(onChange, (error: Error) => setProblem(error.message));
  return (
    <>
      {!links.shared && hosting && (
        <div class="goal-note sharing">
          <p>
            {_(
              "These links work only on this computer. You can let in the phones and laptops on your network, until Underhall stops. Do so only at home: others on the network could read the links.",
            )}
          </p>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <button type="button" class="main" onClick={share}>
            {_("Let in my home network")}
          </button>
        </div>
      )}
      {children}
    </>
  );
}
