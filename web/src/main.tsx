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
import { tableId, takeLink } from "./access";
import { Home } from "./home/Home";
import { Roller } from "./home/Roller";
import { Table } from "./table/Table";
import { Printout } from "./workshop/Printout";
import { Workshop } from "./workshop/Workshop";

takeLink();

function page() {
  const [, game, roll] = location.pathname.match(/^\/roll\/([\w-]+)\/([\w-]+)/) ?? [];
  const { work, print } = Object.fromEntries(new URLSearchParams(location.search));
  if (tableId) return <Table id={tableId} />;
  if (game && roll) return <Roller game={game} id={roll} />;
  if (print) return <Printout id={print} />;
  return work ? <Workshop id={work} /> : <Home />;
}

const root = document.getElementById("app");
if (root) render(page(), root);
