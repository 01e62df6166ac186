import { CAMPAIGN, useFetched } from "../api";
import { addressOf } from "../navigation";
import type { Listing, Work } from "../protocol";
import { Menu } from "../ui/fields";
import { _ } from "../words";
import { Findings } from "./Findings";
import { Remove } from "./forms/Control";
import { type EditorProps, editorLink, typingRun } from "./useDraft";
import { useReturn } from "./useReturn";
import { asList } from "./values";

export function CampaignEditor({ editing, asText }: EditorProps) {
  const { table, draft } = editing;
  const game = useFetched<Listing[]>("/games").value?.find(({ id }) => id === draft.game);
  const { value: works = [], refresh } = useFetched<Work[]>("/works");
  useReturn(refresh);
  if (!table || editing.tableIsBehind) return asText;
  const own = works.filter((work) => work.kind === "quest" && work.game === draft.game);
  const bundled = game?.scenarios.filter(({ id }) => id !== CAMPAIGN) ?? [];
  const titles: Record<string, string> = Object.fromEntries([
    ...own.map(({ id, title }) => [`${id}.toml`, _("{title} (yours)", { title })]),
    ...bundled.map(({ id, title }) => [id, title]),
  ]);
  const quests = asList(table.quests).map(String);
  const set = (next: string[]) => editing.change({ ...table, quests: next });
  const textBox = (key: string, label: string) => (
    <label class="field">
      {label}
      <input
        type="text"
        value={String(table[key] ?? "")}
        onInput={(event) =>
          editing.change({ ...table, [key]: event.currentTarget.value }, { run: typingRun() })
        }
      />
    </label>
  );
  return (
    <main class="workbench plain">
      {textBox("title", _("Title"))}
      {textBox("summary", _("Summary"))}
      <p class="muted">{_("The heroes keep what they find from one quest to the next.")}</p>
      <ol class="chain">
        {quests.map((quest, n) => (
          <li key={n}>
            <span>{titles[quest] ?? quest}</span>
            {own.some(({ id }) => `${id}.toml` === quest) && (
              <a class="button" href={addressOf(editorLink(quest.replace(/\.toml$/, "")))}>
                {_("Edit")}
              </a>
            )}
            <button
              type="button"
              disabled={n === 0}
              aria-label={_("Move quest {number} earlier", { number: n + 1 })}
              onClick={() => set(quests.toSpliced(n, 1).toSpliced(n - 1, 0, quest))}
            >
              {_("Earlier")}
            </button>
            <Remove
              label={_("Quest {number}", { number: n + 1 })}
              onClick={() => set(quests.toSpliced(n, 1))}
            />
          </li>
        ))}
      </ol>
      <Menu
        key={quests.length}
        name={_("Add a quest")}
        value=""
        among={{ "": _("Add a quest…"), ...titles }}
        onChange={(quest) => {
          if (quest) set([...quests, quest]);
        }}
      />
      {quests.length > 0 && <Findings draft={draft} />}
    </main>
  );
}
