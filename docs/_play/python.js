// Downloads Python, and runs it in workers.
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} did not load (${response.status}).`);
  return response;
}

/** Fetches all that a worker needs, so that a second worker has nothing left to fetch. */
export async function downloadPython() {
  const names = await (await download("python-files.json")).json();
  if (!names.length) {
    throw new Error("This manual was built without Pyodide: run “npm ci”, and build it again.");
  }
  const files = names.map(async (name) => {
    const content = await (await download(name)).blob();
    return [name, new Blob([content], { type: TYPES[name.split(".").at(-1)] })];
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
