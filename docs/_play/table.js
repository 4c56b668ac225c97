// Draws what `to_dict(game)` says. A "spot" is a card that can be chosen, or an empty place.
import { element } from "./element.js";
import { fit } from "./layout.js";
import { revealMove } from "./scrolling.js";

export const table = document.getElementById("yk-table");

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let pictures, game;

export const placeOf = (spot) => spot.closest(".yk-place");
export const spotsIn = (parent) => [...parent.querySelectorAll("button")];
const placeNamed = (text) => table.querySelector(`[data-place="${text}"]`);

/** The spot that stands `count` cards from the top of a place, or the nearest to it. */
function spotAt(text, count = 1) {
  const spots = spotsIn(placeNamed(text) ?? table);
  return spots.at(-count) ?? spots[0];
}

/** The card at a spot, and those that lie on it. */
export const cardsFrom = (spot) => spotsIn(placeOf(spot)).slice(-spot.dataset.count);

/** How a move from a spot starts when written out, as in "2:5>". */
export function moveFrom(spot) {
  const { count } = spot.dataset;
  return `${placeOf(spot).dataset.place}${count > 1 ? `:${count}` : ""}>`;
}

export function targetsOf(spot) {
  const start = moveFrom(spot);
  const moves = game.legal_moves.filter((move) => move.startsWith(start));
  return moves.map((move) => placeNamed(move.slice(start.length)));
}

export function mark(cards = [], places = []) {
  for (const each of table.querySelectorAll(".yk-chosen, .yk-target")) {
    each.classList.remove("yk-chosen", "yk-target");
  }
  for (const card of cards) card.classList.add("yk-chosen");
  for (const place of places) spotsIn(place).at(-1).classList.add("yk-target");
}

export function showMove({ source, target, count }) {
  const spot = spotAt(source.text, count);
  mark(cardsFrom(spot), [placeNamed(target.text)]);
  revealMove(spot, spotAt(target.text), calm.matches ? "instant" : "smooth");
}

export function usePictures({ back, faces }) {
  const image = (svg) => `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  const rules = Object.entries(faces).map(
    ([card, { svg }]) => `.yk-card[data-card="${card}"] { background-image: ${image(svg)} }`,
  );
  pictures?.style.remove();
  pictures = { faces, style: document.head.appendChild(document.createElement("style")) };
  pictures.style.textContent = `.yk-card { background-image: ${image(back)} }${rules.join("")}`;
}

function drawPlace({ place, suit, hidden, face_up: faces, ids }, fanned) {
  const isPile = place.area === "tableau";
  const isNumbered = /\d/.test(place.text);
  const name = (isPile ? "pile" : place.area) + (isNumbered ? ` ${place.index + 1}` : "");
  const drawn = element("div", { className: `yk-place yk-${place.area}` });
  drawn.dataset.place = place.text;
  drawn.dataset.label = isPile ? place.text : isNumbered ? "" : `${name} ${ids.length}`;

  const slot = element(ids.length ? "div" : "button", { className: "yk-slot" });
  const word = { cell: "cell", foundation: "home" }[place.area] ?? "";
  slot.dataset.sign = suit ? `${SUITS[suit]}\ufe0e` : word;
  if (place.area === "stock" && game.legal_moves.includes("deal")) slot.dataset.sign = "↻";
  if (!ids.length) slot.setAttribute("aria-label", `Empty ${name}`);

  const cards = ids.map((id, index) => {
    const face = faces[index - hidden];
    const count = ids.length - index;
    const looks = { className: "yk-card", dataset: { id, count, card: face ?? "" } };
    if (isPile ? !face : count > 1) return element("div", looks);
    const card = element("button", looks);
    const words = [face && pictures.faces[face].name, name];
    if (count > 1) words.push(`under ${count - 1}`);
    if (isPile && hidden && index === hidden) words.push(`on ${hidden} face down`);
    if (!isPile && !isNumbered) words.push(`${ids.length} left`);
    card.setAttribute("aria-label", words.filter(Boolean).join(", "));
    return card;
  });
  if (place.area === "reserve" && faces.length > 1) {
    const beneath = faces.slice(0, -1).reverse();
    cards.at(-1).title = `Beneath: ${beneath.map((face) => pictures.faces[face].name).join(", ")}`;
  }
  if (place.area === "waste") {
    cards.slice(-fanned).forEach((card, index) => card.style.setProperty("--fan", index));
    cards.slice(-fanned, -1).forEach((card) => card.classList.add("yk-fanned"));
  }
  drawn.append(slot, ...cards);
  return drawn;
}

const refit = () => game && requestAnimationFrame(() => fit(table));
new ResizeObserver(refit).observe(table);
addEventListener("resize", refit);

/** Makes a change, and slides each card from where it was. */
export function sliding(change) {
  const corners = () =>
    [...table.querySelectorAll(".yk-card")].map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return { card, x: x + scrollX, y: y + scrollY };
    });
  const before = new Map(corners().map((corner) => [corner.card.dataset.id, corner]));
  change();
  for (const { card, x, y } of calm.matches ? [] : corners()) {
    const old = before.get(card.dataset.id);
    if (old && Math.hypot(old.x - x, old.y - y) > 1) {
      const from = { translate: `${old.x - x}px ${old.y - y}px`, zIndex: 2 };
      card.animate([from, { translate: "0 0", zIndex: 2 }], SLIDE);
    }
  }
}

/** Draws a table, on which the top `fanned` cards of the waste show. */
export function draw(next, fanned) {
  const hadFocus = table.contains(document.activeElement);
  const cursor = table.querySelector('[tabindex="0"]');
  game = next;

  const places = game.piles.map((pile) => drawPlace(pile, fanned));
  const inArea = (area) => places.filter((place) => place.classList.contains(`yk-${area}`));
  const top = element("div", { className: "yk-row" });
  const piles = element("div", { className: "yk-row yk-piles" });
  top.append(...["stock", "waste", "reserve", "cell", "foundation"].flatMap(inArea));
  if (fanned > 1) inArea("waste")[0].after(element("div", { className: "yk-room-for-fan" }));
  piles.append(...inArea("tableau"));
  table.replaceChildren(top, piles);
  table.parentElement.style.setProperty("--piles", piles.childElementCount);
  fit(table);

  for (const spot of spotsIn(table)) {
    spot.tabIndex = -1;
    if (spot.dataset.card && targetsOf(spot).length) spot.classList.add("yk-movable");
  }
  const spot = spotAt(cursor ? placeOf(cursor).dataset.place : "1");
  if (!spot) return; // A picture in which every card lies face down.
  spot.tabIndex = 0;
  if (hadFocus) spot.focus({ preventScroll: true });
}
