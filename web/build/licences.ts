import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Ships the licence of each package whose code or fonts are in the bundle. */
export function licences(packages: string[]): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const texts = packages.map((name) => {
        const file = readdirSync(`node_modules/${name}`).find((each) => each.startsWith("LICEN"));
        return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
      });
      this.emitFile({ type: "asset", fileName: "assets/licences.txt", source: texts.join("\n\n") });
    },
  };
}
