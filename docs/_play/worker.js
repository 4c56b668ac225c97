// Python runs here, off the page's thread. Requests are answered in the order that they came.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} did not load (${response.status}).`);
  return response;
}

async function startSession() {
  // Pyodide would wait for ever if this file failed it, so it is tried first.
  await WebAssembly.compileStreaming(await download("pyodide/pyodide.asm.wasm"));
  postMessage({ progress: "Starting Python…" });
  const pyodide = await loadPyodide();
  postMessage({ progress: "Loading yukonrules…" });
  for (const wheel of await (await download("wheels.json")).json()) {
    pyodide.unpackArchive(await (await download(wheel)).arrayBuffer(), "wheel");
  }
  pyodide.runPython(await (await download("session.py")).text());
  return pyodide.runPython("Session()");
}

let session;

onmessage = async ({ data }) => {
  try {
    session ??= startSession(); // Not sooner, so that a failure has a request to answer.
    postMessage({ answer: JSON.parse((await session).answer(JSON.stringify(data))) });
  } catch (error) {
    postMessage({ error: error.message.trim().split("\n").at(-1) });
  }
};
