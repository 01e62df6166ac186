/** Runs a Python script in Pyodide, in a working folder: `node in-pyodide.mjs SCRIPT FOLDER`. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// Bytecode is a fifth smaller without the columns that a traceback underlines.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
