// Turns drags into moves. Python decides which are legal.
//
// A finger also has to scroll the page. So it lifts a card only if it first rests on the card, or
// sets off sideways, where there is nothing to scroll.
import { scrollNearEdge } from "./scrolling.js";
import { cardsFrom, mark, moveFrom, placeOf, sliding, table, targetsOf } from "./table.js";

const DRAG_STARTS = 8; // In pixels.
// In milliseconds.
const LONGEST_TAP = 300;
const HOLD = 600; // Before a scroll, a finger often rests for up to half a second.
const SPEED_MEASURED_OVER = 80;

const SIDEWAYS = 1.5; // How much farther across than up or down.
const SWIPE_SPEED = 0.3; // Pixels a millisecond, at the moment that the finger leaves.
const LEAST_COVERED = 0.25; // The share of a dropped card that has to be over a place.

let drag = null;
let pressedAt = 0;

const isMouse = (event) => event.pointerType === "mouse";
const sincePress = (event) => event.timeStamp - pressedAt;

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
  if (event.isPrimary) pressedAt = event.timeStamp;
  const spot = event.target.closest("button");
  if (!spot?.dataset.count || !event.isPrimary || event.button !== 0) return;
  const pressed = { spot, x: event.pageX, y: event.pageY, path: [event] };
  drag = pressed;
  setTimeout(() => drag === pressed && !drag.cards && spot.isConnected && lift(), HOLD);
}

/** Decides, when the pointer first moves, whether it drags the card or scrolls the page. */
function setOff(event, x, y) {
  drag.hasMoved = true;
  const mayScroll = !isMouse(event) && sincePress(event) < HOLD;
  if (mayScroll && Math.abs(x) < SIDEWAYS * Math.abs(y)) {
    if (drag.cards) putDown(drag.cards);
    drag = null;
  } else {
    lift();
    keepScrolling(drag, performance.now());
  }
}

/** Keeps the cards under the pointer, wherever the page has scrolled to. */
function carry() {
  const { clientX, clientY } = drag.path.at(-1);
  const [x, y] = [clientX + scrollX - drag.x, clientY + scrollY - drag.y];
  for (const card of drag.cards) card.style.translate = `${x}px ${y}px`;
}

/** A pointer that rests at the window's edge sends no events, so this runs in every frame. */
function keepScrolling(pressed, before) {
  requestAnimationFrame((now) => {
    if (drag !== pressed || !drag.spot.isConnected) return;
    scrollNearEdge(drag.path.at(-1).clientY, drag.path[0].clientY, Math.max(0, now - before));
    carry();
    keepScrolling(pressed, now);
  });
}

function follow(event) {
  if (!drag?.spot.isConnected || !event.isPrimary) return;
  const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
  drag.path.push(event);
  if (!drag.hasMoved && Math.hypot(x, y) > DRAG_STARTS) setOff(event, x, y);
  if (drag?.hasMoved) carry();
}

export function listenForDrags({ move, say }) {
  let isTap = true; // If it is not, the click that the browser sends is to play nothing.

  async function letGo({ spot, hasMoved, path }, event) {
    const place = hasMoved && placeUnder(spot);
    const isStock = placeOf(spot).matches(".yk-stock");
    if (isStock && !(place && place.matches(".yk-waste"))) say("To deal, tap the stock.");
    else if (!hasMoved) say("Holding a card does not play it. Tap it, or drag it.");
    else if (!place || place === placeOf(spot)) return;
    else if (!isMouse(event) && endsAsASwipe(path, event)) {
      say("A swipe moves no card. To move one, stop over its new place before you let go.");
    } else await move(spot, isStock ? "deal" : moveFrom(spot) + place.dataset.place);
  }

  async function drop(event) {
    if (!event.isPrimary) return;
    const ended = drag;
    drag = null;
    isTap = !ended?.hasMoved && sincePress(event) < (isMouse(event) ? HOLD : LONGEST_TAP);
    if (!ended?.spot.isConnected) return;
    if (event.type === "pointerup" && !isTap) await letGo(ended, event);
    if (ended.cards) putDown(ended.cards);
  }

  table.addEventListener("pointerdown", press);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  // A finger that has lifted a card does not scroll, and one that rests on a card opens no menu.
  const stayStill = (event) => drag?.cards && event.preventDefault();
  table.addEventListener("touchmove", stayStill, { passive: false });
  table.addEventListener("contextmenu", (event) => drag && event.preventDefault());
  const swallow = (click) => !isTap && click.detail && click.stopPropagation();
  table.addEventListener("click", swallow, true);
}
