// In place of Pyodide, which takes seconds to start. It fetches the same files in the same way, is
// as silent about a wasm that fails, and starts only if every byte of its files has come.

export async function loadPyodide({ indexURL, createPyodideModule }) {
  const wasm = fetch(`${indexURL}pyodide.asm.wasm`);
  await WebAssembly.instantiateStreaming(wasm, {}).catch(() => new Promise(() => {}));
  await (await fetch(`${indexURL}pyodide-lock.json`)).json();
  const library = await (await fetch(`${indexURL}python_stdlib.zip`)).arrayBuffer();
  const isWhole = (bytes) => new TextDecoder().decode(bytes.slice(-3)) === "end";
  createPyodideModule();
  const room = { open() {}, hear() {}, close() {}, beat() {} };
  return {
    FS: {
      writeFile(_, gorka) {
        if (!isWhole(gorka) || !isWhole(library)) throw new Error("BadZipFile");
      },
    },
    runPython: () => () => room,
  };
}
