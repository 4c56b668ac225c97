// The Python that the page has run, laid out as at a prompt.
import { element } from "./element.js";

const panel = document.getElementById("yk-calls");
const TOKENS = /("[^"]*")|(\b(?:import|from|as|True|False)\b|\b\d+\b)|(\w+(?=\())|(\w+|.)/g;
const KINDS = ["string", "constant", "function", "plain"];
const MOST_LINES_SHOWN = 100; // A longer panel would slow every move down.

let calls = [];

const div = (className, ...content) => element("div", { className }, ...content);

function highlighted(source) {
  return [...source.matchAll(TOKENS)].flatMap(([text, ...groups]) => {
    const token = element("span", { className: `yk-${KINDS[groups.findIndex(Boolean)]}` }, text);
    return text === "(" ? [token, document.createElement("wbr")] : token;
  });
}

function linesOf({ source, result }) {
  const answer = result ? [div("yk-result", result)] : [];
  return div("yk-call", div("yk-source", ...highlighted(source)), ...answer);
}

export function clear() {
  calls = [];
  panel.replaceChildren();
}

export function add(latest) {
  if (!latest.length) return;
  calls.push(...latest);
  for (const line of panel.querySelectorAll(".yk-latest")) line.classList.remove("yk-latest");
  const lines = latest.slice(-MOST_LINES_SHOWN).map(linesOf);
  for (const line of lines) line.classList.add("yk-latest");
  panel.append(...lines);
  while (panel.childElementCount > MOST_LINES_SHOWN) panel.firstChild.remove();
  panel.classList.toggle("yk-shortened", calls.length > MOST_LINES_SHOWN);
  panel.scrollTop = panel.scrollHeight;
}

export const script = () => calls.map(({ source }) => `${source}\n`).join("");

/** Shows the whole script and selects it, for a reader who has to copy it by hand. */
export function select() {
  panel.replaceChildren(...calls.map(({ source }) => linesOf({ source })));
  panel.classList.remove("yk-shortened");
  getSelection().selectAllChildren(panel);
}
