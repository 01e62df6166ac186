import type { Phrase } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { _, N_, translate } from "../../words";
import type { Table } from "../values";
import { QUEST, type RuleHost, useRuleHost } from "./context";
import { optionsFor, takesAnyName } from "./names";
import { type PartType, started, verbsOf } from "./parts";

const TITLES: Record<PartType, string> = {
  when: N_("When does it happen?"),
  moment: N_("When does it happen?"),
  if: N_("What must be true?"),
  then: N_("What happens?"),
};

interface VerbProps {
  type: PartType;
  /** The verbs of those that set the rule off. */
  moments: string[];
  onChoose: (verb: Phrase) => void;
  onClose: () => void;
}

export function VerbDialog({ type, moments, onChoose, onClose }: VerbProps) {
  const host = useRuleHost();
  const verbs = verbsOf(host.grammar, type).filter((verb) => canBeFilled(host, verb));
  const suits = (verb: Phrase) =>
    !verb.moments.length ||
    (moments.length > 0 && moments.every((each) => verb.moments.includes(each)));
  const needs = (verb: Phrase) =>
    verbsOf(host.grammar, "moment").find(({ key }) => key === verb.moments[0])?.label ?? "";
  return (
    <Dialog title={translate(TITLES[type])} kind="wide" onClose={onClose}>
      <div class="verbs">
        {[...new Set(verbs.map(({ group }) => group))].map((group) => (
          <section key={group}>
            <h3 class="rubric">{group}</h3>
            {verbs
              .filter((verb) => verb.group === group)
              .map((verb) => (
                <button
                  key={verb.key}
                  type="button"
                  disabled={!suits(verb)}
                  onClick={() => onChoose(verb)}
                >
                  {verb.label}
                  {!suits(verb) && (
                    <small>{_("Needs a moment such as “{moment}”", { moment: needs(verb) })}</small>
                  )}
                </button>
              ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** A quest can get the lever that it lacks, but a box never has one. */
function canBeFilled(host: RuleHost, { holes }: Phrase): boolean {
  const names = holes.filter((hole) => hole.type === "name" && !takesAnyName(host, hole));
  return host.owner === QUEST || names.every((hole) => optionsFor(host, hole).length > 0);
}

export function StartDialog(props: { onChoose: (rule: Table) => void; onClose: () => void }) {
  const host = useRuleHost();
  const starts = [
    { name: _("An empty rule"), help: _("Choose when it happens, and what happens."), rule: {} },
    ...(host.grammar.starts[host.owner] ?? []),
  ];
  return (
    <Dialog title={_("Add a rule")} onClose={props.onClose}>
      {starts.map(({ name, help, rule }) => (
        <button
          key={name}
          type="button"
          class="menu-item"
          onClick={() => props.onChoose(started(host, rule))}
        >
          <span class="field-words">
            {name}
            <small>{help}</small>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
