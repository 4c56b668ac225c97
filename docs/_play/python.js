/** A `Session` of session.py, in a worker of its own. */
export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = [];
  #failure = null;

  constructor(onProgress = () => {}) {
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.error) this.#waiting.shift().reject(new Error(data.error));
      else this.#waiting.shift().resolve(data.answer);
    };
    this.#worker.onerror = () => {
      this.#failure = new Error("Python did not load. Check the connection, and reload the page.");
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  call(...request) {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Calls that still wait are never answered. */
  stop() {
    this.#worker.terminate();
  }
}
