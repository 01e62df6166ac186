import { Icon } from "../../ui/Icon";
import { _ } from "../../words";
import type { Tool } from "./tools";

interface Props {
  tools: Tool[];
  /** The one in hand, and the kind that it places. */
  tool: Tool;
  kind: string;
  onTool(id: string): void;
  onKind(id: string): void;
}

export function Toolbox({ tools, tool, kind, onTool, onKind }: Props) {
  return (
    <div class="toolbox">
      <fieldset aria-label={_("Tools")}>
        {tools.map(({ id, name, icon }) => (
          <button key={id} type="button" aria-pressed={id === tool.id} onClick={() => onTool(id)}>
            <Icon icon={icon} />
            {name}
          </button>
        ))}
      </fieldset>
      <fieldset class="kinds" aria-label={_("Kinds: {tool}", { tool: tool.name })}>
        {tool.kinds?.map(({ id, name, icon, facts }) => (
          <button
            key={id}
            type="button"
            title={facts}
            aria-pressed={id === kind}
            onClick={() => onKind(id)}
          >
            {icon && <Icon icon={icon} />}
            {name}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
