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
import "./styles/overlays.css";
import { render } from "preact";
import { Home } from "./home/Home";
import { Table } from "./table/Table";

const table = location.pathname.match(/^\/table\/([\w-]+)/)?.[1];
const root = document.getElementById("app");
if (root) render(table ? <Table id={table} /> : <Home />, root);
