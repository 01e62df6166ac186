import { useEffect, useState } from "preact/hooks";
import { call, download, startTable } from "../api";
import { MenuDialog, type MenuItem } from "../dialogs/MenuDialog";
import type { Exported, Shared } from "../protocol";
import { Brand, Icon } from "../ui/Icon";
import { type Editing, workPath } from "./useDraft";
import { Warnings } from "./Warnings";

export function WorkBar({ editing }: { editing: Editing }) {
  const { draft, table } = editing;
  const [failure, setFailure] = useState("");
  const [menu, setMenu] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const title = String(table?.title || (draft.kind === "box" ? "Your box" : draft.id));
  const said = failure || editing.problem || editing.notice;
  useEffect(() => {
    document.title = `${title} · Underhall`;
  }, [title]);
  useEffect(() => {
    const clear = (event: Event) => {
      setFailure("");
      if (event.type === "pointerdown") editing.dismiss(); // a typist would never see it
    };
    addEventListener("pointerdown", clear);
    addEventListener("keydown", clear);
    return () => {
      removeEventListener("pointerdown", clear);
      removeEventListener("keydown", clear);
    };
  }, []);

  // A failure to save is told as the editor's problem, which goes by itself once a save succeeds.
  const once = (saved: (id: string) => unknown) => () =>
    editing
      .flush()
      .then(saved, () => {})
      .catch((error: Error) => setFailure(error.message));
  const sound = (saved: (id: string) => unknown) =>
    once((work) => {
      const error = editing.firstError();
      if (error) throw new Error(`Mend this first. ${error}`);
      return saved(work);
    });
  const play = sound((work) => {
    if (draft.kind === "box") return startTable({ game: draft.game });
    return startTable({ game: draft.game, work });
  });
  const items: (MenuItem | false)[] = [
    draft.kind !== "box" && {
      name: "Print",
      icon: "scroll-unfurled",
      help: "The dungeon master's map, key and notes, for A4 or Letter.",
      place: "menu",
      run: sound((work) => location.assign(`/workshop?${new URLSearchParams({ print: work })}`)),
    },
    {
      name: "Download the file",
      icon: "cloud-download",
      help: "To share. If it needs other quests or cards of your box, they come in a zip with it.",
      place: "menu",
      run: once(async (work) => {
        const { name, data, warnings } = await call<Shared>(workPath(work, "/parcel"));
        download(
          name,
          Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
        );
        setWarnings(warnings);
      }),
    },
    draft.kind === "quest" && {
      name: "Export to HeroScribe",
      icon: "quill-ink",
      help: "The map and its notes, as XML.",
      place: "menu",
      run: sound(async (work) => {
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
          <small>{editing.saved ? "Saved" : "Saving…"}</small>
        </h1>
        <button type="button" title="Ctrl+Z" disabled={!editing.undo} onClick={editing.undo}>
          <Icon icon="anticlockwise-rotation" />
          <span class="word">Undo</span>
        </button>
        <button type="button" title="Ctrl+Y" disabled={!editing.redo} onClick={editing.redo}>
          <Icon icon="clockwise-rotation" />
          <span class="word">Redo</span>
        </button>
        <button type="button" onClick={() => setMenu(true)}>
          <Icon icon="hamburger-menu" />
          <span class="word">More</span>
        </button>
        <button type="button" class="main" onClick={play}>
          Play
        </button>
        {menu && (
          <MenuDialog
            title="This file"
            items={items.filter((each) => !!each)}
            onClose={() => setMenu(false)}
          />
        )}
        {warnings.length > 0 && (
          <Warnings
            title="Exported, with losses"
            warnings={warnings}
            onClose={() => setWarnings([])}
          />
        )}
      </header>
      {said && (
        <p class="problem banner-problem" role="alert">
          {said}
        </p>
      )}
    </>
  );
}
