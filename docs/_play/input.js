// Turns taps and keys into moves. Python decides which are legal.
import { cardsFrom, mark, moveFrom, placeOf, spotsIn, table, targetsOf } from "./table.js";

const DOUBLE_CLICK = { milliseconds: 400, pixels: 20 };
const LETTERS = { u: "undo", r: "redo", h: "hint" };

let lastClick = null;

/** The second half of a double click would land on whatever the first half uncovered. */
function repeatsLastClick(click) {
  const last = lastClick;
  lastClick = click;
  if (click.detail !== 1) return click.detail > 1; // It is 0 for a key.
  // Some touch screens count no clicks.
  return (
    last?.detail > 0 &&
    click.timeStamp - last.timeStamp < DOUBLE_CLICK.milliseconds &&
    Math.hypot(click.x - last.x, click.y - last.y) < DOUBLE_CLICK.pixels
  );
}

function commandFor({ key = "", target, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey) return null;
  if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[letter];
  return !target.matches("select") && LETTERS[letter]; // In a list, a letter finds a name.
}

function spotBeside(spot, key) {
  const places = [...table.querySelectorAll(".yk-place")];
  const place = placeOf(spot);
  const topCard = (each) => each && spotsIn(each).at(-1);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const index = places.indexOf(place) + (key === "ArrowLeft" ? -1 : 1);
    return topCard(places.at(index % places.length));
  }
  const step = key === "ArrowUp" ? -1 : 1;
  const spots = spotsIn(place);
  const here = place.getBoundingClientRect();
  const distance = (other) => {
    const { x, y } = other.getBoundingClientRect();
    return Math.abs(x - here.x) + Math.abs(y - here.y);
  };
  const beyond = places.filter((other) => (other.getBoundingClientRect().y - here.y) * step > 1);
  const nearest = beyond.sort((a, b) => distance(a) - distance(b))[0];
  return spots[spots.indexOf(spot) + step] ?? topCard(nearest);
}

export function listenForKeysAndTaps({ tap, move, say, commands, isTypingIn }) {
  let held = null;
  const isHolding = () => held?.isConnected && held.classList.contains("yk-chosen");

  function putBack() {
    mark();
    say("Put back.");
  }

  function pickUp(spot) {
    held = spot;
    mark(cardsFrom(spot), targetsOf(spot));
    say(`Picked up the ${spot.getAttribute("aria-label")}. Choose a place, and press Space.`);
  }

  function activate(spot) {
    const place = placeOf(spot);
    if (!isHolding()) {
      if (spot.dataset.count || place.matches(".yk-stock")) {
        tap(spot, place.dataset.place, Number(spot.dataset.count ?? 1));
      }
    } else if (place === placeOf(held)) putBack();
    else move(held, moveFrom(held) + place.dataset.place);
  }

  addEventListener("click", (click) => {
    const isRepeat = repeatsLastClick(click);
    if (!click.target.matches(".yk-table button, .yk-card")) return;
    // A player may go through the stock as fast as they like.
    if (!isRepeat || placeOf(click.target).matches(".yk-stock")) activate(click.target);
  });

  table.addEventListener("focusin", ({ target }) => {
    table.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
  });

  table.addEventListener("keydown", (event) => {
    const { key, target: spot } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.startsWith("Arrow")) spotBeside(spot, key)?.focus();
    else if (key === " " && spot.dataset.card && !isHolding()) pickUp(spot);
    else if (key === " ") activate(spot);
    else if (key === "Escape" && isHolding()) putBack();
    else return;
    event.preventDefault();
  });
  // Some browsers click a button when Space comes up, whatever became of its going down.
  table.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

  addEventListener("keydown", (event) => {
    const command = commandFor(event);
    if (!command || isTypingIn(event.target)) return;
    event.preventDefault();
    commands[command]();
  });
}
