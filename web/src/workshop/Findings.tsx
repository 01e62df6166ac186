import type { Draft, Finding } from "../protocol";
import { Icon } from "../ui/Icon";
import { _, ngettext } from "../words";
import { showLine } from "./TextEditor";

const SHOWN = 50;

interface Props {
  draft: Draft;
  /** The file is on show as text, so its own words and lines are the ones to use. */
  asText?: boolean;
  onShow?: (finding: Finding) => void;
}

/** What the checker says. Pressing a finding leads to its place. */
export function Findings({ draft: { findings, worded }, asText, onShow }: Props) {
  const show = (finding: Finding) => {
    const shownInText = finding.line !== null && showLine(finding.line);
    if (!shownInText) onShow?.(finding);
  };
  return (
    <section class="findings" aria-label={_("The checker")}>
      <h2 class="rubric" role="status">
        {verdictOn(findings)}
      </h2>
      {findings.slice(0, SHOWN).map((finding, n) => (
        <button
          key={n}
          type="button"
          class={`finding ${finding.severity}`}
          onClick={() => show(finding)}
        >
          {finding.severity === "error" ? <Icon icon="cancel" /> : <Icon icon="hazard-sign" />}
          <span>
            <span class="unseen">
              {finding.severity === "error" ? _("error:") : _("warning:")}{" "}
            </span>
            {asText ? finding.message.replaceAll("`", "'") : worded[n]}
            {asText && finding.line && (
              <small> {_("Line {number}", { number: finding.line })}</small>
            )}
          </span>
        </button>
      ))}
    </section>
  );
}

function verdictOn(findings: Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const verdict = errors
    ? ngettext("{n} error to mend", "{n} errors to mend", errors)
    : _("Ready to play");
  if (!warnings) return verdict;
  return ngettext("{verdict}, with {n} warning", "{verdict}, with {n} warnings", warnings, {
    verdict,
  });
}
