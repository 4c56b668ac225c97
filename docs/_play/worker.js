// Python runs here, off the page's thread. The first message brings its files, and the others are
// requests, which are answered in the order that they came.
let files, session;

async function startSession() {
  const load = (name) => import(URL.createObjectURL(files[name]));
  // Pyodide takes its WebAssembly only by fetching it, so its fetches are answered from the files.
  self.fetch = async (address) => new Response(files[new URL(address).pathname.slice(1)]);
  // Pyodide would wait for ever if this browser could not compile that file, so it is tried first.
  await WebAssembly.compile(await files["pyodide/pyodide.asm.wasm"].arrayBuffer());

  const { loadPyodide } = await load("pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: `${location.origin}/pyodide/`,
    createPyodideModule: (await load("pyodide/pyodide.asm.mjs")).default,
  });
  for (const [name, file] of Object.entries(files)) {
    if (name.endsWith(".whl")) pyodide.unpackArchive(await file.arrayBuffer(), "wheel");
  }
  pyodide.runPython(await files["session.py"].text());
  return pyodide.runPython("Session()");
}

onmessage = async ({ data }) => {
  files ??= data.files;
  if (!data.request) return;
  try {
    session ??= startSession(); // Not sooner, so that a failure has a request to answer.
    postMessage({ answer: JSON.parse((await session).answer(JSON.stringify(data.request))) });
  } catch (error) {
    postMessage({ error: error.message.trim().split("\n").at(-1) });
  }
};
