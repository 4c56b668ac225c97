// Turns the pointer and the keys into taps and moves. Python decides which are legal.
import { cardsFrom, mark, moveFrom, placeOf, sliding, spotsIn, table, targetsOf } from "./table.js";

// In pixels.
const DRAG_STARTS = 6;
const EDGE = 130;
const SCROLL_STEP = 14;

/** Brings the rest of a long table into sight, when a drag nears the window's edge. */
function scrollToward(y) {
  const { top, bottom } = table.getBoundingClientRect();
  const direction = (y > innerHeight - EDGE && bottom > innerHeight - EDGE) - (y < EDGE && top < 0);
  scrollBy({ top: direction * SCROLL_STEP, behavior: "instant" });
}

/** Puts dragged cards back, once Python has answered. */
function release(cards) {
  sliding(() => {
    for (const card of cards) {
      card.classList.remove("yk-dragged");
      card.style.translate = "";
    }
  });
}

/** The place that a card covers most. One that takes it comes before any that does not. */
function placeUnder(card) {
  const a = card.getBoundingClientRect();
  const overlap = (place) => {
    const b = place.getBoundingClientRect();
    const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return Math.max(0, width) * Math.max(0, height);
  };
  const most = (places) => places.filter(overlap).sort((p, q) => overlap(q) - overlap(p))[0];
  return most(targetsOf(card)) ?? most([...table.querySelectorAll(".yk-place")]);
}

function listenForDrags({ move }) {
  let drag = null;
  let clickEndsADrag = false;

  table.addEventListener("pointerdown", (event) => {
    const spot = event.target.closest("button");
    clickEndsADrag = false;
    if (spot?.dataset.card && event.isPrimary && event.button === 0) {
      drag = { spot, x: event.pageX, y: event.pageY, cards: null };
    }
  });

  addEventListener("pointermove", (event) => {
    if (!drag?.spot.isConnected || !event.isPrimary) return;
    const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
    if (!drag.cards && Math.hypot(x, y) > DRAG_STARTS) {
      drag.cards = cardsFrom(drag.spot);
      mark([], targetsOf(drag.spot));
    }
    if (!drag.cards) return;
    scrollToward(event.clientY);
    for (const card of drag.cards) {
      card.classList.add("yk-dragged");
      card.style.translate = `${x}px ${y}px`;
    }
  });

  async function drop(event) {
    const { spot, cards } = drag ?? {};
    drag = null;
    if (!cards || !spot.isConnected) return;
    clickEndsADrag = true;
    setTimeout(() => (clickEndsADrag = false));
    mark();
    const place = event.type === "pointerup" && placeUnder(spot);
    if (place && place !== placeOf(spot)) await move(spot, moveFrom(spot) + place.dataset.place);
    release(cards);
  }
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  table.addEventListener("click", (event) => clickEndsADrag && event.stopPropagation(), true);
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

function listenForKeysAndTaps({ tap, move, say, shortcuts }) {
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
      if (spot.dataset.card || place.matches(".yk-stock")) {
        tap(spot, place.dataset.place, Number(spot.dataset.count ?? 1));
      }
    } else if (place === placeOf(held)) putBack();
    else move(held, moveFrom(held) + place.dataset.place);
  }

  table.addEventListener("click", ({ target }) => target.matches("button") && activate(target));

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
    else if (key.toLowerCase() in shortcuts) shortcuts[key.toLowerCase()].click();
    else return;
    event.preventDefault();
  });
  // Some browsers click a button when Space comes up, whatever became of its going down.
  table.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}

export function listen(actions) {
  listenForDrags(actions);
  listenForKeysAndTaps(actions);
}
