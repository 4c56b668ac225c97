// The list of earlier games, from which the reader can bring one back.
import { element } from "./element.js";
import { otherGames } from "./memory.js";
import { part } from "./setup.js";

let onChoice;

export const inMoves = (moves) => `${moves} ${moves === 1 ? "move" : "moves"}`;

function itemFor({ title, number, moves, record }) {
  const redo = record.played < record.steps.length && "with more to redo";
  const name = [title, number && `deal ${number}`, `after ${inMoves(moves)}`, redo];
  const button = element("button", { type: "button" }, name.filter(Boolean).join(", "));
  button.onclick = () => onChoice(record);
  return element("li", {}, button);
}

export function showEarlierGames() {
  const games = otherGames();
  part("earlier").hidden = !games.length;
  part("earlier-games").replaceChildren(...games.map(itemFor));
}

/** Calls `choose` with the record of a game. */
export function listenForEarlierGames(choose) {
  onChoice = choose;
  addEventListener("storage", showEarlierGames); // Another tab has played.
}
