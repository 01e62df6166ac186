import { defineConfig } from "vite";
import { usedIcons } from "./build/icons.ts";
import { licences } from "./build/licences.ts";
import { site } from "./build/site.ts";

const SOURCES = ["src", "../src/underhall"];
const BUNDLED = ["preact", "nosleep.js", "@fontsource/cinzel", "@fontsource/alegreya-sans"];
const BUNDLED_IN_SITE = [
  ...["@msgpack/msgpack", "idb-keyval", "workbox-precaching"],
  ...["peerjs", "peerjs-js-binarypack", "eventemitter3", "webrtc-adapter", "sdp"],
];

// The content security policy allows no data: addresses for assets.
const build = { emptyOutDir: true, assetsInlineLimit: 0 };

export default defineConfig(({ mode }) =>
  mode === "site"
    ? {
        base: "./",
        plugins: [usedIcons(SOURCES, "./"), licences([...BUNDLED, ...BUNDLED_IN_SITE]), site()],
        build: { ...build, outDir: "../site" },
      }
    : {
        plugins: [usedIcons(SOURCES, "/"), licences(BUNDLED)],
        build: { ...build, outDir: "../src/underhall/server/static" },
      },
);
