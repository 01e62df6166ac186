import { useEffect, useState } from "preact/hooks";
import { call, download, startTable, useFetched } from "../api";
import { MenuDialog } from "../dialogs/MenuDialog";
import type { Exported, Listing } from "../protocol";
import type { Errand } from "../table/TopBar";
import { Brand, Icon } from "../ui/Icon";
import { type Editing, workPath } from "./useDraft";
import { Warnings } from "./Warnings";

export function WorkBar({ editing }: { editing: Editing }) {
  const { draft, table } = editing;
  const game = useFetched<Listing[]>("/games").value?.find(({ id }) => id === draft.game);
  const [failure, setFailure] = useState("");
  const [menu, setMenu] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const title = String(table?.title || (draft.kind === "box" ? "Your box" : draft.id));
  useEffect(() => {
    document.title = `${title} · Underhall`;
  }, [title]);
  useEffect(() => {
    const clear = () => setFailure("");
    addEventListener("pointerdown", clear);
    addEventListener("keydown", clear);
    return () => {
      removeEventListener("pointerdown", clear);
      removeEventListener("keydown", clear);
    };
  }, []);

  const once = (saved: (id: string) => unknown) => () =>
    editing
      .flush()
      .then(saved)
      .catch((error: Error) => setFailure(error.message));
  const play = once((work) => {
    if (draft.kind === "box") return startTable({ game: draft.game });
    const party = game?.scenarios[0]?.party.slice(0, Number(table?.heroes) || undefined);
    return startTable({ game: draft.game, work, party });
  });
  const errands: (Errand | false)[] = [
    draft.kind !== "box" && {
      name: "Print",
      icon: "scroll-unfurled",
      help: "The dungeon master's map, key and notes, for A4 or Letter.",
      place: "menu",
      run: once((work) => location.assign(`/workshop?${new URLSearchParams({ print: work })}`)),
    },
    {
      name: "Download the file",
      icon: "cloud-download",
      help: "To share, or to use from the command line.",
      place: "menu",
      run: once(async (work) =>
        download(`${title}.toml`, (await call<Exported>(workPath(work))).text),
      ),
    },
    draft.kind === "quest" && {
      name: "Export to HeroScribe",
      icon: "quill-ink",
      help: "The map and its notes, as XML.",
      place: "menu",
      run: once(async (work) => {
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
            errands={errands.filter((each) => !!each)}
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
      {(failure || editing.problem) && (
        <p class="problem banner-problem" role="alert">
          {(failure || editing.problem).replace(/^\S*\.toml: /gm, "")}
        </p>
      )}
    </>
  );
}
