import { useEffect, useState } from "preact/hooks";
import { call, download, startTable } from "../api";
import { MenuDialog, type MenuItem } from "../dialogs/MenuDialog";
import { go } from "../navigation";
import type { Exported, Shared } from "../protocol";
import { Brand, Icon } from "../ui/Icon";
import { _, sentences } from "../words";
import { type Editing, workPath } from "./useDraft";
import { asTable } from "./values";
import { Warnings } from "./Warnings";

export function WorkBar({ editing }: { editing: Editing }) {
  const { draft, table } = editing;
  const [failure, setFailure] = useState("");
  const [menu, setMenu] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const untitled = draft.kind === "box" ? _("Your box") : draft.id;
  const title = String(table?.title || untitled);
  const message = failure || editing.problem || editing.notice;
  useEffect(() => {
    document.title = `${title} · Underhall`;
  }, [title]);
  useEffect(() => {
    const clear = (event: Event) => {
      setFailure("");
      // A key leaves the notice, or someone who is typing would never see it.
      if (event.type === "pointerdown") editing.dismiss();
    };
    addEventListener("pointerdown", clear);
    addEventListener("keydown", clear);
    return () => {
      removeEventListener("pointerdown", clear);
      removeEventListener("keydown", clear);
    };
  }, []);

  // A failure to save is told as the editor's problem, which goes by itself once a save succeeds.
  const whenSaved = (action: (work: string) => unknown) => () =>
    editing
      .flush()
      .then(action, () => {})
      .catch((error: Error) => setFailure(error.message));
  const whenSound = (action: (work: string) => unknown) =>
    whenSaved((work) => {
      const error = editing.firstError();
      if (error) throw new Error(sentences(_("Mend this first."), error));
      return action(work);
    });
  const play = whenSound((work) => {
    if (draft.kind === "box") return startTable({ game: draft.game });
    return startTable({ game: draft.game, work });
  });
  const share = async (path: string) => {
    const { name, data, warnings } = await call<Shared>(path);
    download(
      name,
      Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
    );
    setWarnings(warnings);
  };
  const houseRules = draft.kind === "box" ? Object.entries(asTable(table?.["house-rules"])) : [];
  const items: (MenuItem | false)[] = [
    draft.kind !== "box" && {
      name: _("Print"),
      icon: "scroll-unfurled",
      help: _("The dungeon master's map, key and notes, for A4 or Letter."),
      place: "menu",
      run: whenSound((work) => go(`/workshop?${new URLSearchParams({ print: work })}`)),
    },
    {
      name: _("Download the file"),
      icon: "cloud-download",
      help: _(
        "To share. If it needs other quests or cards of your box, they come in a zip with it.",
      ),
      place: "menu",
      run: whenSaved((work) => share(workPath(work, "/package"))),
    },
    ...houseRules.map(
      ([rule, entry]): MenuItem => ({
        name: _("Share the house rule “{name}”", { name: String(asTable(entry).name ?? rule) }),
        icon: "cloud-download",
        help: _("A small file, which adds it to the box of whoever imports it."),
        place: "menu",
        run: whenSaved((work) =>
          share(`${workPath(work, "/house-rule")}&${new URLSearchParams({ rule })}`),
        ),
      }),
    ),
    draft.kind === "quest" && {
      name: _("Export to HeroScribe"),
      icon: "quill-ink",
      help: _("The map and its notes, as XML."),
      place: "menu",
      run: whenSound(async (work) => {
        const exported = await call<Exported>(workPath(work, "/heroscribe"));
        download(`${title}.xml`, exported.text);
        setWarnings(exported.warnings);
      }),
    },
  ];
  return (
    <>
      <header class="top">
        <Brand />
        <h1 class="work-title">
          <span>{title}</span>
          <small>{editing.saved ? _("Saved") : _("Saving…")}</small>
        </h1>
        <button type="button" title={_("Ctrl+Z")} disabled={!editing.undo} onClick={editing.undo}>
          <Icon icon="anticlockwise-rotation" />
          <span class="word">{_("Undo")}</span>
        </button>
        <button type="button" title={_("Ctrl+Y")} disabled={!editing.redo} onClick={editing.redo}>
          <Icon icon="clockwise-rotation" />
          <span class="word">{_("Redo")}</span>
        </button>
        <button type="button" onClick={() => setMenu(true)}>
          <Icon icon="hamburger-menu" />
          <span class="word">{_("More")}</span>
        </button>
        <button type="button" class="main" onClick={play}>
          {_("Play")}
        </button>
        {menu && (
          <MenuDialog
            title={_("This file")}
            items={items.filter((each) => !!each)}
            onClose={() => setMenu(false)}
          />
        )}
        {warnings.length > 0 && (
          <Warnings
            title={_("Exported, with losses")}
            warnings={warnings}
            onClose={() => setWarnings([])}
          />
        )}
      </header>
      {message && (
        <p class="problem banner-problem" role="alert">
          {message}
        </p>
      )}
    </>
  );
}
