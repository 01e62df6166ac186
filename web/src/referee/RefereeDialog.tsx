import { useEffect, useState } from "preact/hooks";
import { cellAt, cellId, type Point } from "../board/geometry";
import type { Gauge, Line, Named, Pack, Referee, Toolbox } from "../protocol";
import type { LiveTable } from "../table/useTable";
import { Confirm } from "../ui/Confirm";
import { Dialog, Prose } from "../ui/Dialog";
import { Menu } from "../ui/fields";
import { strong } from "../ui/markup";
import { Tabs } from "../ui/Tabs";
import { _, pgettext, rich } from "../words";
import type { Picking } from "./picking";

type Edit = (edit: Referee["edit"]) => void;

interface Props {
  table: LiveTable;
  /** A sealed note that has just been opened. */
  note?: Line;
  onPick: (picking: Picking) => void;
  onClose: () => void;
}

export function RefereeDialog({ table, note, onPick, onClose }: Props) {
  const { tools, scene } = table.news;
  const [wanted, setWanted] = useState("pieces");
  const [ending, setEnding] = useState<Named>();
  useEffect(() => table.send({ kind: "survey" }), [scene?.version]);
  useEffect(() => () => table.fail(""), []);
  const edit: Edit = (edit) => table.send({ kind: "referee", version: tools?.version ?? 0, edit });
  const box = tools?.toolbox;
  const tabs = box ? tabsOf(box) : [];
  const [tab] = tabs.find(([id]) => id === wanted) ?? tabs[0] ?? [];
  return (
    <Dialog
      title={note ? _("A sealed note") : _("Referee")}
      problem={table.refusal}
      onClose={onClose}
    >
      {note && (
        <blockquote class="opened-note">
          <Prose text={note.text.map((span) => span.text).join("\n\n")} />
        </blockquote>
      )}
      <p class="muted">
        {note
          ? _("The game does not do this by itself. Apply it here, or later under More, Referee.")
          : _("Mend a position, or follow a quest's note. Each change goes into the log.")}
      </p>
      <Tabs among={tabs} value={tab} onChange={setWanted} />
      {box && (
        <fieldset disabled={tools.version !== scene?.version}>
          {tab === "pieces" && <Pieces box={box} edit={edit} onPick={onPick} />}
          {tab === "numbers" && (
            <>
              {box.health.map((gauge) => (
                <NumberField
                  key={gauge.id}
                  gauge={gauge}
                  label={_("Health of {name}", { name: gauge.name })}
                  onSet={(value) => edit({ tool: "health", piece: gauge.id, value })}
                />
              ))}
              {box.gold.map((gauge) => (
                <NumberField
                  key={gauge.id}
                  gauge={gauge}
                  label={_("Gold of {name}", { name: gauge.name })}
                  onSet={(value) => edit({ tool: "gold", purse: gauge.id, value })}
                />
              ))}
            </>
          )}
          {tab === "items" &&
            box.packs.map((pack) => <Items key={pack.id} pack={pack} edit={edit} />)}
          {tab === "end" && (
            <Pick
              label={_("How it ends")}
              verb={_("End it")}
              among={box.endings}
              onPick={(picked) => setEnding(box.endings.find(({ id }) => id === picked))}
            />
          )}
        </fieldset>
      )}
      {note && (
        <div class="buttons">
          <button type="button" class="main" data-first onClick={onClose}>
            {_("Play on")}
          </button>
        </div>
      )}
      {ending && (
        <Confirm
          title={_("End this game?")}
          yes={_("End the game")}
          no={_("Play on")}
          onYes={() => {
            edit({ tool: "end", ending: ending.id });
            onClose();
          }}
          onClose={() => setEnding(undefined)}
        >
          {rich("It ends now, for everyone at the table, like this: <b>{ending}</b>", {
            b: strong,
            ending: ending.name,
          })}
        </Confirm>
      )}
    </Dialog>
  );
}

/** The tabs that have something to offer: between adventures there is no board. */
function tabsOf(box: Toolbox): [string, string][] {
  const all: [string, string, unknown[][]][] = [
    ["pieces", _("Pieces"), [box.movable, box.removable, box.addable, box.doors]],
    ["numbers", box.gold.length ? _("Health, gold") : _("Health"), [box.health, box.gold]],
    ["items", _("Items"), [box.packs]],
    ["end", pgettext("referee", "End"), [box.endings]],
  ];
  return all.filter(([, , lists]) => lists.flat().length).map(([id, name]) => [id, name]);
}

function Pieces({ box, edit, onPick }: { box: Toolbox; edit: Edit; onPick: Props["onPick"] }) {
  const place = (id: string, among: Named[], then: (at: Point) => void) =>
    onPick({
      text: _("Referee: where does {piece} go?", {
        piece: among.find((each) => each.id === id)?.name ?? id,
      }),
      targets: box.places.map((at) => ({ id: cellId(at), name: _("Put it here") })),
      onPick: (cell) => {
        const at = cellAt(cell);
        if (at) then(at);
      },
    });
  const tools: [string, Picking][] = [
    [
      _("Move a piece"),
      {
        text: _("Referee: which piece moves?"),
        targets: box.movable,
        onPick: (piece) => place(piece, box.movable, (to) => edit({ tool: "move", piece, to })),
      },
    ],
    [
      _("Remove a piece"),
      {
        text: _("Referee: which piece goes?"),
        targets: box.removable,
        onPick: (piece) => edit({ tool: "remove", piece }),
      },
    ],
    [
      _("Open a door"),
      {
        text: _("Referee: which door opens?"),
        targets: box.doors,
        onPick: (door) => edit({ tool: "open", door }),
      },
    ],
  ];
  return (
    <>
      <div class="buttons">
        {tools
          .filter(([, picking]) => picking.targets.length)
          .map(([name, picking]) => (
            <button key={name} type="button" onClick={() => onPick(picking)}>
              {name}
            </button>
          ))}
      </div>
      <Pick
        label={_("Add a piece")}
        verb={_("Place it")}
        among={box.addable}
        onPick={(kind) => place(kind, box.addable, (at) => edit({ tool: "add", kind, at }))}
      />
    </>
  );
}

function Pick(props: { label: string; verb: string; among: Named[]; onPick(id: string): void }) {
  const { label, verb, among, onPick } = props;
  const [wanted, setWanted] = useState("");
  const picked = among.find(({ id }) => id === wanted) ?? among[0];
  if (!picked) return null;
  return (
    <div class="tool">
      <span>{label}</span>
      <Menu
        name={label}
        value={picked.id}
        among={Object.fromEntries(among.map(({ id, name }) => [id, name]))}
        onChange={setWanted}
      />
      <button type="button" onClick={() => onPick(picked.id)}>
        {verb}
      </button>
    </div>
  );
}

function NumberField({
  gauge,
  label,
  onSet,
}: {
  gauge: Gauge;
  label: string;
  onSet(value: number): void;
}) {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [gauge.value]);

  const set = (event: Event) => {
    event.preventDefault();
    onSet(Number(typed));
  };
  return (
    <form class="tool" aria-label={label} onSubmit={set}>
      <span>{label}</span>
      <input
        type="number"
        required
        aria-label={label}
        min={gauge.least}
        max={gauge.most}
        value={typed ?? gauge.value}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" disabled={Number(typed ?? gauge.value) === gauge.value}>
        {pgettext("referee", "Set")}
      </button>
    </form>
  );
}

function Items({ pack: { id: hero, name, items, spare }, edit }: { pack: Pack; edit: Edit }) {
  return (
    <>
      <h3 class="rubric">{name}</h3>
      <Pick
        label={_("Give {hero}", { hero: name })}
        verb={pgettext("referee", "Give")}
        among={spare}
        onPick={(item) => edit({ tool: "give", hero, item })}
      />
      <Pick
        label={_("Take from {hero}", { hero: name })}
        verb={pgettext("referee", "Take")}
        among={items}
        onPick={(item) => edit({ tool: "take", hero, item })}
      />
    </>
  );
}
