import { defineConfig } from "vite";
import { usedIcons } from "./build/icons.ts";
import { licences } from "./build/licences.ts";

export default defineConfig({
  plugins: [
    usedIcons(["src", "../src/underhall"]),
    licences(["preact", "nosleep.js", "@fontsource/cinzel", "@fontsource/alegreya-sans"]),
  ],
  build: {
    outDir: "../src/underhall/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses for these.
    assetsInlineLimit: 0,
  },
});
