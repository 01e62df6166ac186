import type { Draft, Finding } from "../protocol";
import { Icon } from "../ui/Icon";
import { showLine } from "./TextEditor";

const SHOWN = 50;
const counted = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

interface Props {
  draft: Draft;
  /** The file is on show as text, so its own words and lines are the ones to use. */
  asText?: boolean;
  onShow?: (finding: Finding) => void;
}

/** What the checker says. Pressing a finding leads to its place. */
export function Findings({ draft: { findings, worded }, asText, onShow }: Props) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const verdict = errors ? `${counted(errors, "error")} to mend` : "Ready to play";
  return (
    <section class="findings" aria-label="The checker">
      <h2 class="rubric" role="status">
        {verdict}
        {warnings > 0 && `, with ${counted(warnings, "warning")}`}
      </h2>
      {findings.slice(0, SHOWN).map((finding, n) => (
        <button
          key={n}
          type="button"
          class={`finding ${finding.severity}`}
          onClick={() => (finding.line && showLine(finding.line)) || onShow?.(finding)}
        >
          {finding.severity === "error" ? <Icon icon="cancel" /> : <Icon icon="hazard-sign" />}
          <span>
            <span class="unseen">{finding.severity}: </span>
            {asText ? finding.message.replaceAll("`", "'") : worded[n]}
            {asText && finding.line && <small> Line {finding.line}</small>}
          </span>
        </button>
      ))}
    </section>
  );
}
