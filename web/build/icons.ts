import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:icons";
const NAMED = /\bicon\s*[=:]\s*"([a-z0-9-]+)"/g;

/** Gathers each game-icons.net icon that the client or a game's data names, and no other. */
export function usedIcons(folders: string[], base: string): Plugin {
  return {
    name: "used-icons",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const used: Record<string, string> = {};
      for (const file of folders.flatMap(sources)) {
        for (const [, name = ""] of readFileSync(file, "utf8").matchAll(NAMED)) {
          if (!icons[name]) this.error(`${file}: there is no icon "${name}"`);
          const paths: RegExpExecArray[] = [...icons[name].body.matchAll(/ d="([^"]+)"/g)];
          used[name] = paths.map((path) => path[1]).join("M0 0");
        }
      }
      // Printed sheets are made in Python, which reads them from here.
      const source = JSON.stringify(used);
      this.emitFile({ type: "asset", fileName: "icons.json", source });
      const asset = this.emitFile({ type: "asset", name: "outlines.json", source });
      return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
    },
    // So that they arrive beside the script, and not after it.
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => file.startsWith("assets/outlines"))
        .map((file) => ({
          tag: "link",
          attrs: { rel: "preload", as: "fetch", crossorigin: true, href: base + file },
          injectTo: "head",
        })),
  };
}

function sources(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|py|toml)$/.test(file))
    .sort()
    .map((file) => join(folder, file));
}
