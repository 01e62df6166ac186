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
import { render } from "preact";
import { tableId, takeLink } from "./access";
import { Home } from "./home/Home";
import { Roller } from "./home/Roller";
import { Table } from "./table/Table";

takeLink();
const root = document.getElementById("app");
const [, game, roll] = location.pathname.match(/^\/roll\/([\w-]+)\/([\w-]+)/) ?? [];
const page = tableId ? (
  <Table id={tableId} />
) : game && roll ? (
  <Roller game={game} id={roll} />
) : (
  <Home />
);
if (root) render(page, root);
