// The Python that the page has run, laid out as at a prompt.
const panel = document.getElementById("yk-calls");
const TOKENS = /("[^"]*")|(\b(?:import|from|as|True)\b|\b\d+\b)|(\w+(?=\())|(\w+|.)/g;
const KINDS = ["string", "constant", "function", "plain"];

function element(tag, kind, ...content) {
  const made = Object.assign(document.createElement(tag), { className: `yk-${kind}` });
  made.append(...content);
  return made;
}

function highlighted(source) {
  return [...source.matchAll(TOKENS)].flatMap(([text, ...groups]) => {
    const token = element("span", KINDS[groups.findIndex(Boolean)], text);
    return text === "(" ? [token, document.createElement("wbr")] : token;
  });
}

export function clear() {
  panel.replaceChildren();
}

export function add(calls) {
  if (!calls.length) return;
  const lines = calls.flatMap(({ source, result }) => [
    element("div", "source", ...highlighted(source)),
    ...(result ? [element("div", "result", result)] : []),
  ]);
  panel.append(element("div", "action", ...lines));
  panel.scrollTop = panel.scrollHeight;
}

export function script() {
  return [...panel.querySelectorAll(".yk-source")].map((line) => `${line.textContent}\n`).join("");
}
