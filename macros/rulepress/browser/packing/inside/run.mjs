// node run.mjs PYODIDE STDLIB FOLDER: runs FOLDER/main.py in Pyodide, which sees that folder as /app.
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, root] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const python = await loadPyodide({
  indexURL,
  stdLibURL,
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  env: { PYTHONDONTWRITEBYTECODE: "1" },
});
python.mountNodeFS("/app", root);
python.runPython(
  'import runpy, sys; sys.path.insert(0, "/app"); runpy.run_path("/app/main.py", None, "__main__")',
);
