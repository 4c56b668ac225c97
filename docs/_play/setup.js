// The controls that choose a deal, and the rules in words.
import { element } from "./element.js";

export const part = (name) => document.getElementById(`yk-${name}`);

let shown; // The deal on the table.
let onChoice;
let isNumberTyped = false;

export const gameNames = () => [...part("game").options].map(({ value }) => value).filter(Boolean);
/** Whether keys are for a field of text, such as the manual's search box, and not for the game. */
export const isTypingIn = (field) =>
  field === part("number") ? isNumberTyped : field.matches("input:read-write");
const typedNumberOr = (other) => (isNumberTyped ? part("number").value.trim() : other);

/** A switch for an option whose choices are no and yes. It deals the same number again. */
function switchFor({ key, message, choices }) {
  const choice = (isOn) => choices.find(({ value }) => value === (isOn ? "yes" : "no"));
  const box = element("input", { type: "checkbox", id: `yk-${key}`, disabled: !onChoice });
  box.checked = choice(true).chosen;
  box.onchange = () => onChoice(choice(box.checked).rules, shown.number);
  return element("label", {}, box, message);
}

export function showDeal(deal) {
  shown = deal;
  isNumberTyped = false;
  part("game").value = deal.game;
  part("number").value = deal.number;

  const focused = document.activeElement.id;
  part("switches").replaceChildren(...deal.switches.map(switchFor));
  document.getElementById(focused)?.focus({ preventScroll: true });

  const { text: usual, dataset } = part("game").selectedOptions[0];
  const name = deal.title === usual ? usual : `${deal.title} is ${usual}`;
  part("changes").textContent = `${name} with changed rules. ${deal.changes.join(" ")}`;
  part("changes").hidden = !deal.changes.length;
  part("rules-title").textContent = `The rules of ${deal.title}`;
  part("rules").replaceChildren(...deal.paragraphs.map((text) => element("li", {}, text)));
  Object.assign(part("rules-page"), { href: dataset.rules, textContent: `More about ${usual}` });
}

/** Calls `choose` with a variant's text and a deal number, which is empty for a random deal. */
export function listenForChoices(choose) {
  onChoice = choose;
  part("number").oninput = () => (isNumberTyped = true);
  // Letters find names in the list. Whoever chose with the mouse means the next one for the game.
  let isByPointer = false;
  part("game").onpointerdown = () => (isByPointer = true);
  part("game").onkeydown = () => void (isByPointer = false);
  part("game").onchange = () => {
    if (isByPointer) part("game").blur();
    choose(part("game").value, typedNumberOr(""));
  };
  part("new").onclick = () => choose(shown.rules, typedNumberOr(""));
  part("number").form.onsubmit = (event) => {
    event.preventDefault();
    choose(shown.rules, part("number").value.trim());
  };
}
