import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-400-italic.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/cinzel/latin-700.css";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import "./styles/home.css";
import "./styles/table.css";
import "./styles/panels.css";
import "./styles/board.css";
import "./styles/tiles.css";
import "./styles/land.css";
import "./styles/duel.css";
import "./styles/overlays.css";
import "./styles/campaign.css";
import "./styles/friends.css";
import "./styles/referee.css";
import "./styles/replay.css";
import "./styles/workshop.css";
import "./styles/canvas.css";
import "./styles/forms.css";
import "./styles/balance.css";
import { render } from "preact";
import { tableId, takeHostKeyFromLink } from "./access";
import { Home } from "./home/Home";
import { Roller } from "./home/Roller";
import { loadLanguage } from "./language";
import { Table } from "./table/Table";
import { loadIcons } from "./ui/Icon";
import { _ } from "./words";
import { Printout } from "./workshop/Printout";

async function page() {
  await Promise.all([loadLanguage(), takeHostKeyFromLink()]);
  const [, game, roll] = location.pathname.match(/^\/roll\/([\w-]+)\/([\w-]+)/) ?? [];
  const { work, print } = Object.fromEntries(new URLSearchParams(location.search));
  if (tableId) return <Table id={tableId} />;
  if (game && roll) return <Roller game={game} id={roll} />;
  if (print) return <Printout id={print} />;
  if (!work) return <Home />;
  const { Workshop } = await import("./workshop/Workshop");
  return <Workshop id={work} />;
}

const root = document.getElementById("app");
if (root) {
  Promise.all([page(), loadIcons()]).then(
    ([shown]) => render(shown, root),
    () =>
      render(<main class="notice">{_("The page did not arrive whole. Reload it.")}</main>, root),
  );
}
