// Downloads Python, and runs it in workers.
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

async function download(name) {
  let status;
  try {
    const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
    if (response.ok) return await response.blob();
    status = response.status;
  } catch {
    throw new Error("A download failed. Check your connection, and try again.");
  }
  throw new Error(`The server refused ${name} (${status}). Try again later.`);
}

export const downloadJson = async (name) => JSON.parse(await (await download(name)).text());

/** Fetches all that a worker needs, so that a second worker has nothing left to fetch. */
export async function downloadPython() {
  const names = await downloadJson("python-files.json");
  if (!names.length) {
    throw new Error("This manual was built without Pyodide: run “npm ci”, and build it again.");
  }
  const files = names.map(async (name) => {
    const type = TYPES[name.split(".").at(-1)];
    return [name, new Blob([await download(name)], { type })];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** A `Session` of session.py, in a worker of its own. */
export class Python {
  #worker;
  #waiting = [];
  #failure = null;

  constructor(files) {
    this.#worker = new Worker(URL.createObjectURL(files["worker.js"]), { type: "module" });
    this.#worker.postMessage({ files });
    this.#worker.onmessage = ({ data }) => {
      if (data.error) this.#waiting.shift().reject(new Error(data.error));
      else this.#waiting.shift().resolve(data.answer);
    };
    this.#worker.onerror = () => {
      this.#failure = new Error("Python did not start. Try reloading the page.");
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  call(...request) {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage({ request });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Calls that still wait are never answered. */
  stop() {
    this.#worker.terminate();
  }
}
