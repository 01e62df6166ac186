import { useEffect, useState } from "preact/hooks";
import { call, DM, PERSON } from "../api";
import { Board } from "../board/Board";
import { CardDialog } from "../dialogs/CardDialog";
import { CoverDialog } from "../dialogs/CoverDialog";
import { RulesDialog } from "../dialogs/RulesDialog";
import { SettingsDialog } from "../dialogs/SettingsDialog";
import { EndingDialog, StoryDialog } from "../dialogs/tales";
import type { Scene, View } from "../protocol";
import { Brand, Icon } from "../ui/Icon";
import { CampaignDialog, Interlude } from "./Campaign";
import { DuelScene } from "./DuelScene";
import { Announcer, Latest, Log, Order } from "./Log";
import { Exhibit, Tip } from "./overlays";
import { PromptBar } from "./PromptBar";
import { PartyStrip, Sheets } from "./Sheets";
import { Standing } from "./Standing";
import { useKeys } from "./useKeys";
import { type LiveTable, useTable } from "./useTable";

type Open =
  | { dialog: "story" | "ending" | "settings" | "campaign" }
  | { dialog: "rules"; rule?: string }
  | { dialog: "card"; id: string };

export function Table({ id }: { id: string }) {
  const table = useTable(id);
  const { scene } = table.stage;
  if (scene && !table.fatal) return <Seated id={id} table={table} scene={scene} />;
  return (
    <main class="notice">
      <Brand />
      <h1 class={table.fatal ? "problem" : "muted"}>
        {table.fatal ||
          (table.online ? "Lighting the torches…" : "Waiting for Underhall to answer…")}
      </h1>
      <a class="button" href="/">
        Back to the games
      </a>
    </main>
  );
}

function Seated({ id, table, scene }: { id: string; table: LiveTable; scene: Scene }) {
  const { view } = scene;
  const { stage } = table;
  const [open, setOpen] = useState<Open>();
  const [drawer, setDrawer] = useState<"party" | "log">();
  const [problem, setProblem] = useState("");
  const [inTheOpen, setInTheOpen] = useState(false);
  const close = () => setOpen(undefined);
  const inspect = (id: string) => setOpen({ dialog: "card", id });
  const cite = (rule: string) => setOpen({ dialog: "rules", rule });
  const toggle = (name: typeof drawer) => setDrawer(drawer === name ? undefined : name);
  const again = () =>
    call<{ id: string }>(`/tables/${id}/rematch`, "POST").then(
      (rematch) => location.assign(`/table/${rematch.id}`),
      (error: Error) => {
        setProblem(error.message);
        close();
      },
    );

  const over = !!view.ending;
  const { campaign } = view;
  const covered = scene.secrets && !(stage.unveiled || stage.playing || stage.opening || inTheOpen);
  // When the last hero is handed to a bot, the others may still be looking at the screen.
  const people = Object.keys(scene.settings.seats).filter(
    (s) => scene.settings.seats[s] === PERSON,
  );
  const masterAlone = people.join() === DM;
  const [greeted, setGreeted] = useState(masterAlone);
  useEffect(() => setGreeted(greeted && masterAlone), [masterAlone]);
  const main = table.choicesFor("").find((choice) => choice.weight === "main");
  useKeys({
    b: () => document.querySelector<SVGElement>(".board > svg")?.focus(),
    e: () => main && table.choose(main),
    u: table.undo,
    h: table.askHint,
    s: table.skip,
  });
  useEffect(() => {
    if (over) setOpen({ dialog: "ending" });
  }, [over]);
  useEffect(() => {
    document.title = `${view.title} · Underhall`;
  }, [view.title]);

  const sequel = scene.sequel
    ? { title: scene.sequel.title, href: setupLink(scene, scene.sequel.id) }
    : undefined;
  const card = open?.dialog === "card" ? findCard(view, open.id) : undefined;
  return (
    <div class="table" data-version={scene.version} data-ready={!!table.asked} data-drawer={drawer}>
      <header class="top">
        <Brand />
        <button type="button" class="quest quiet" onClick={() => setOpen({ dialog: "story" })}>
          <span>{view.title}</span>
          <span class="muted">
            <span class="quest-goal">{view.goal} · </span>
            {view.progress}
          </span>
        </button>
        <button
          type="button"
          class="phone-only"
          aria-expanded={drawer === "log"}
          onClick={() => toggle("log")}
        >
          <Icon icon="scroll-unfurled" />
          <span class="word">Log</span>
        </button>
        {scene.secrets && !stage.playing && (
          <button
            type="button"
            onClick={() => {
              setInTheOpen(stage.unveiled);
              table.unveil(false);
            }}
          >
            <Icon icon="overlord-helm" />
            <span class="word">{stage.unveiled ? "Hide secrets" : "Show secrets"}</span>
          </button>
        )}
        {campaign && campaign.chapters.length > 1 && (
          <button type="button" onClick={() => setOpen({ dialog: "campaign" })}>
            <Icon icon="treasure-map" />
            <span class="word">Campaign</span>
          </button>
        )}
        <button type="button" onClick={() => setOpen({ dialog: "rules" })}>
          <Icon icon="open-book" />
          <span class="word">Rules</span>
        </button>
        <button type="button" onClick={() => setOpen({ dialog: "settings" })}>
          <Icon icon="cog" />
          <span class="word">Settings</span>
        </button>
      </header>
      <main class="middle">
        <h1 class="unseen">{view.title}</h1>
        <PartyStrip
          sheets={view.sheets}
          expanded={drawer === "party"}
          onToggle={() => toggle("party")}
        />
        {campaign?.interlude ? (
          <Interlude
            campaign={campaign}
            ending={campaign.interlude}
            view={view}
            table={table}
            onInspect={inspect}
          />
        ) : (
          <Board table={table} board={view.board} onInspect={inspect}>
            {stage.duel && <DuelScene duel={stage.duel} />}
            <Tip tips={table.asked?.tips} version={scene.version} />
            {stage.exhibit && !table.asked?.cards.length && (
              <Exhibit key={stage.exhibit.key} line={stage.exhibit.line} />
            )}
          </Board>
        )}
        <p class="recap" aria-hidden="true">
          {!stage.playing && <Latest log={stage.log} />}
        </p>
        <PromptBar
          table={table}
          scene={scene}
          problem={problem}
          onInspect={inspect}
          onEnding={() => setOpen({ dialog: "ending" })}
        />
        <Announcer log={stage.log} />
      </main>
      {drawer && (
        <button
          type="button"
          class="scrim"
          aria-label="Close the drawer"
          onClick={() => setDrawer(undefined)}
        />
      )}
      <aside class="party" aria-label="Heroes">
        <Sheets table={table} scene={scene} onInspect={inspect} />
      </aside>
      <aside class="chronicle" aria-label="Order of play and log">
        <Order title={view.order_title} order={view.order} />
        <Standing view={view} onRule={cite} />
        <Log log={stage.log} onRule={cite} />
      </aside>

      {stage.opening && !campaign?.interlude && (
        <StoryDialog view={view} begun={false} onClose={table.begin} />
      )}
      {open?.dialog === "story" && <StoryDialog view={view} begun onClose={close} />}
      {open?.dialog === "ending" && view.ending && (
        <EndingDialog ending={view.ending} sequel={sequel} onAgain={again} onClose={close} />
      )}
      {covered && (
        <CoverDialog onShow={() => table.unveil(true)} onOpenPlay={() => setInTheOpen(true)} />
      )}
      {open?.dialog === "campaign" && campaign && (
        <CampaignDialog campaign={campaign} sheets={view.sheets} onClose={close} />
      )}
      {open?.dialog === "rules" && (
        <RulesDialog game={scene.game} rule={open.rule} onClose={close} />
      )}
      {open?.dialog === "settings" && (
        <SettingsDialog
          scene={scene}
          online={table.online}
          onChange={table.configure}
          onClose={close}
        />
      )}
      {masterAlone && !greeted && <CoverDialog onShow={() => setGreeted(true)} />}
      {card && (
        <CardDialog
          card={card}
          statuses={view.pieces.find((piece) => piece.id === card.id)?.statuses ?? []}
          choices={table.choicesFor(card.id)}
          refusal={table.asked?.refusals[card.id]}
          onChoose={(choice) => {
            table.choose(choice);
            setDrawer(undefined);
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}

/** The home page's set-up for another scenario, with everyone in the seats that they have now. */
function setupLink({ game, settings }: Scene, scenario: string): string {
  const seats = Object.entries(settings.seats).map((pair) => ["seat", pair.join(":")]);
  return `/?${new URLSearchParams([[game, scenario], ...seats])}`;
}

function findCard(view: View, id: string) {
  const held = view.sheets.flatMap((sheet) => [sheet.card, ...sheet.hands.flatMap((h) => h.cards)]);
  const cards = [
    ...view.pieces.map((piece) => piece.card),
    ...held,
    ...(view.prompt?.cards ?? []),
    ...(view.campaign?.stall?.cards ?? []),
  ];
  return cards.find((card) => card.id === id);
}
