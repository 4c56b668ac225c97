// Turns drags into moves. Python decides which are legal.
//
// A finger also has to scroll the page. So it lifts a card only if it first rests on the card, or
// sets off sideways, where there is nothing to scroll.
import { cardsFrom, mark, moveFrom, placeOf, sliding, table, targetsOf } from "./table.js";

// In pixels.
const DRAG_STARTS = 8;
const EDGE = 130;
const SCROLL_STEP = 14;
// In milliseconds.
const HOLD = 300;
const SPEED_MEASURED_OVER = 80;

const SIDEWAYS = 1.5; // How much farther across than up or down.
const SWIPE_SPEED = 0.3; // Pixels a millisecond, at the moment that the finger leaves.
const LEAST_COVERED = 0.25; // The share of a dropped card that has to be over a place.

let drag = null;

/** Brings the rest of a table that is taller than the window into sight, as a drag nears its edge. */
function scrollToward(y) {
  const { top, bottom, height } = table.parentElement.getBoundingClientRect();
  if (height <= innerHeight) return;
  const direction = (y > innerHeight - EDGE && bottom > innerHeight) - (y < EDGE && top < 0);
  scrollBy({ top: direction * SCROLL_STEP, behavior: "instant" });
}

/** The place that a card covers most, whether or not it may go there. */
function placeUnder(card) {
  const a = card.getBoundingClientRect();
  const share = (place) => {
    const b = place.getBoundingClientRect();
    const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return (Math.max(0, width) * Math.max(0, height)) / (a.width * a.height);
  };
  const [most] = [...table.querySelectorAll(".yk-place")].sort((p, q) => share(q) - share(p));
  return share(most) >= LEAST_COVERED ? most : null;
}

/** A drag slows down over its target, but a swipe is still going when the finger leaves. */
function endsAsASwipe(path, end) {
  const since = end.timeStamp - SPEED_MEASURED_OVER;
  const from = path.findLast(({ timeStamp }) => timeStamp < since) ?? path[0];
  return Math.hypot(end.x - from.x, end.y - from.y) > SWIPE_SPEED * (end.timeStamp - from.timeStamp);
}

function lift() {
  drag.cards = cardsFrom(drag.spot);
  for (const card of drag.cards) card.classList.add("yk-dragged");
  mark(drag.cards, targetsOf(drag.spot));
}

function putDown(cards) {
  mark();
  sliding(() => {
    for (const card of cards) {
      card.classList.remove("yk-dragged");
      card.style.translate = "";
    }
  });
}

function press(event) {
  const spot = event.target.closest("button");
  if (!spot?.dataset.card || !event.isPrimary || event.button !== 0) return;
  const pressed = { spot, x: event.pageX, y: event.pageY, path: [event] };
  drag = pressed;
  setTimeout(() => drag === pressed && !drag.cards && spot.isConnected && lift(), HOLD);
}

/** Decides, when the pointer first moves, whether it drags the card or scrolls the page. */
function setOff(event, x, y) {
  drag.hasMoved = true;
  drag.maySwipe = event.pointerType !== "mouse" && event.timeStamp - drag.path[0].timeStamp < HOLD;
  if (!drag.maySwipe || Math.abs(x) >= SIDEWAYS * Math.abs(y)) return lift();
  if (drag.cards) putDown(drag.cards);
  drag = null;
}

function follow(event) {
  if (!drag?.spot.isConnected || !event.isPrimary) return;
  const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
  drag.path.push(event);
  if (!drag.hasMoved && Math.hypot(x, y) > DRAG_STARTS) setOff(event, x, y);
  if (!drag?.hasMoved) return;
  scrollToward(event.clientY);
  for (const card of drag.cards) card.style.translate = `${x}px ${y}px`;
}

export function listenForDrags({ move, say }) {
  let clickEndsADrag = false;

  async function drop(event) {
    if (!event.isPrimary) return;
    const { spot, cards, hasMoved, maySwipe, path } = drag ?? {};
    drag = null;
    if (!cards || !spot.isConnected) return;
    clickEndsADrag = hasMoved;
    const place = hasMoved && event.type === "pointerup" && placeUnder(spot);
    if (place && place !== placeOf(spot)) {
      if (maySwipe && endsAsASwipe(path, event)) {
        say("A swipe moves no card. To move one, stop over its new place before you let go.");
      } else await move(spot, moveFrom(spot) + place.dataset.place);
    }
    putDown(cards);
  }

  addEventListener("pointerdown", () => (clickEndsADrag = false), true);
  table.addEventListener("pointerdown", press);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  // While a card is lifted, the finger neither scrolls nor opens a menu.
  for (const type of ["touchmove", "contextmenu"]) {
    table.addEventListener(type, (event) => drag?.cards && event.preventDefault(), { passive: false });
  }
  const swallow = (click) => clickEndsADrag && click.detail && click.stopPropagation();
  table.addEventListener("click", swallow, true);
}
