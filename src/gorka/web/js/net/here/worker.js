// The Web Worker: it starts Python, and passes text between the page and browser/worker.py.

import * as database from "./database.js";
import { download } from "./download.js";

const APP = new URL("../../../", import.meta.url);
const [BEAT, IMPORT_PATIENCE] = [1000, 120_000];
const OF_PYODIDE = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"];
const START = `
import sys, zipfile
zipfile.ZipFile("/tmp/gorka.zip").extractall("/gorka")
sys.path.insert(0, "/gorka")
from gorka.browser.worker import WorkerRoom
WorkerRoom`;

/** @type {{beat(): void} | undefined} */
let running;

/** @param {string} fault @param {unknown} error @returns {Promise<never>} */
function fail(fault, error) {
  console.error(error);
  postMessage({ fault, detail: String(error).slice(-200) });
  return new Promise(() => {}); // the page ends this worker
}

/** @param {string} name @param {string} args */
async function callDatabase(name, args) {
  try {
    return JSON.stringify({ found: await Reflect.get(database, name)(...JSON.parse(args)) });
  } catch (error) {
    return JSON.stringify({ fault: database.faultOf(error) });
  }
}

/**
 * Pyodide would wait for ever for a file that stalls, and takes its wasm only under the right type.
 * So with no offline copy, all is downloaded first, and `fetch` gives it from memory.
 * @param {string[]} urls @param {number} size
 */
async function downloadAll(urls, size) {
  let have = 0;
  const count = (/** @type {number} */ bytes) => {
    const before = Math.floor((100 * have) / size);
    have += bytes;
    if (Math.floor((100 * have) / size) > before) postMessage({ share: have / size });
  };
  /** The browser may have cached a wrong answer. @param {string} url */
  const get = (url) =>
    download(url, "default", count).catch((error) =>
      error.name === "DataError" ? download(url, "reload", count) : Promise.reject(error),
    );
  const bodies = await Promise.all(urls.map(get)).catch((error) =>
    fail(error.name === "DataError" ? "wrong_file" : "download_broke", error),
  );
  postMessage({ share: null });
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(bodies[urls.indexOf(String(url))], { headers });
}

/**
 * `runtime` is the address of Pyodide's folder, and `size` that of all that Python needs.
 * @param {{runtime: string, size: number, isKept: boolean, maxTouchPoints: number, pace?: object}} settings
 */
async function start({ runtime, size, isKept, maxTouchPoints, pace = {} }) {
  // Pyodide avoids wasm-gc on iOS, and knows an iPad only by this, which a worker isn't given.
  Object.assign(navigator, { maxTouchPoints });
  const zip = new URL("gorka.zip", APP).href;
  const urls = [...OF_PYODIDE, "pyodide-lock.json"].map((name) => runtime + name);
  if (!isKept) await downloadAll([zip, ...urls], size);
  // Pyodide only logs this failure. What is kept has been checked, so then the browser is at fault.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).catch((error) => {
      const unfit = isKept ? "too_old" : "wrong_file";
      return fail(error instanceof WebAssembly.CompileError ? unfit : "not_started", error);
    });
  const gorka = fetch(zip).then((response) => response.arrayBuffer());
  // A host that forbids caching is asked for these again, and an import has no timeout of its own.
  const late = isKept ? 0 : setTimeout(() => fail("download_broke", "no script"), IMPORT_PATIENCE);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    urls.slice(0, 2).map((url) => import(url)),
  );
  clearTimeout(late);
  const loading = loadPyodide({ indexURL: runtime, createPyodideModule });
  const [python, archive] = await Promise.all([loading, gorka]);
  python.FS.writeFile("/tmp/gorka.zip", new Uint8Array(archive));
  /** @param {string} line @param {string} text */
  const post = (line, text) => postMessage({ line, text });
  const room = python.runPython(START)(callDatabase, post, JSON.stringify(pace));
  const calls = { open: room.open, hear: room.hear, close: room.close };
  self.onmessage = ({ data: [name, ...args] }) => Reflect.get(calls, name)(...args);
  database.changes.onmessage = ({ data: table }) => room.changed(table);
  running = room;
  postMessage("ready");
}

self.onmessage = ({ data }) => start(data).catch((error) => fail("not_started", error));
setInterval(() => {
  running?.beat(); // this throws once Python has died, and the page starts a new worker
  postMessage("alive");
}, BEAT);
