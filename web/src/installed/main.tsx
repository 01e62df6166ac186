/** The installed edition: the tables are on the server that sent this page. */

import { start } from "../app";
import type { Edition } from "../edition";
import { _ } from "../words";
import { Sharing } from "./Sharing";

const OUR_PATHS = /^\/($|workshop$|table\/|roll\/)/;

const installed: Edition = {
  request: (route, { method, key, language, body, keepalive }) =>
    fetch(`/api${route}`, {
      method,
      headers: { Authorization: `Bearer ${key}`, "Underhall-Language": language },
      body,
      keepalive,
    }),
  connect(table, hello, listener) {
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`,
    );
    socket.onopen = () => {
      socket.send(hello);
      listener.onOpen();
    };
    socket.onmessage = (event) => listener.onText(event.data);
    socket.onclose = () => listener.onClose();
    return {
      send(text) {
        if (socket.readyState !== WebSocket.OPEN) return false;
        socket.send(text);
        return true;
      },
      close() {
        socket.onopen = socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
  noAnswer: () => _("Underhall is not answering. Is it still running?"),
  addressOf: (path) => path,
  pathOf: ({ origin, pathname, search, hash }) =>
    origin === location.origin && OUR_PATHS.test(pathname) ? pathname + search + hash : undefined,
  linkStart: () => location.origin,
  storagePrefix: "",
  ownKey: "",
  tablesAreHere: false,
  Sharing,
  HowToHost: () => (
    <h1>
      {_(
        "To host, open the link that Underhall printed as it started: look in the window where it runs.",
      )}
    </h1>
  ),
};

void start(installed);
