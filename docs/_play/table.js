// Draws what `to_dict(game)` says. A "spot" is a card that can be chosen, or an empty place.
export const table = document.getElementById("yk-table");

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const NARROWEST_COLUMN = 38; // In pixels. With less, ranks are hard to read, so rows wrap.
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
  spot.scrollIntoView({ block: "nearest" });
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

function element(tag, className, data = {}) {
  const made = Object.assign(document.createElement(tag), { className });
  Object.assign(made.dataset, data);
  return made;
}

function drawPlace({ place, suit, hidden, face_up: faces, ids }) {
  const isPile = place.area === "tableau";
  const isNumbered = /\d/.test(place.text);
  const name = (isPile ? "pile" : place.area) + (isNumbered ? ` ${place.index + 1}` : "");
  const drawn = element("div", `yk-place yk-${place.area}`, { place: place.text });
  drawn.dataset.label = isPile ? place.text : isNumbered ? "" : `${name} ${ids.length}`;

  const slot = element(ids.length ? "div" : "button", "yk-slot");
  slot.dataset.sign = suit ? `${SUITS[suit]}\ufe0e` : place.area === "cell" ? "cell" : "";
  if (place.area === "stock" && game.legal_moves.includes("deal")) slot.dataset.sign = "↻";
  if (!ids.length) slot.setAttribute("aria-label", `Empty ${name}`);

  const cards = ids.map((id, index) => {
    const face = faces[index - hidden];
    const count = ids.length - index;
    if (isPile ? !face : count > 1) return element("div", "yk-card", { id, card: face ?? "" });
    const card = element("button", "yk-card", { id, count, card: face ?? "" });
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
  drawn.append(slot, ...cards);
  return drawn;
}

function fitColumns() {
  if (!game) return;
  const [top, piles] = table.children;
  const room = Math.max(1, Math.floor(table.clientWidth / NARROWEST_COLUMN));
  const columns = Math.ceil(piles.childElementCount / Math.ceil(piles.childElementCount / room));
  const topColumns = Math.max(columns, top.childElementCount <= room ? top.childElementCount : 0);
  table.style.setProperty("--pile-columns", columns);
  top.style.setProperty("--columns", topColumns);
  piles.style.setProperty("--columns", columns);
  // The foundations keep to the right.
  const homes = top.querySelectorAll(".yk-foundation");
  if (homes.length) homes[0].style.gridColumn = Math.max(1, topColumns - homes.length + 1);
}
new ResizeObserver(() => requestAnimationFrame(fitColumns)).observe(table);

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

export function draw(next) {
  const hadFocus = table.contains(document.activeElement);
  const cursor = table.querySelector('[tabindex="0"]');
  game = next;

  const places = game.piles.map(drawPlace);
  const inArea = (area) => places.filter((place) => place.classList.contains(`yk-${area}`));
  const [top, piles] = [element("div", "yk-row"), element("div", "yk-row yk-piles")];
  top.append(...["stock", "waste", "reserve", "cell", "foundation"].flatMap(inArea));
  piles.append(...inArea("tableau"));
  table.replaceChildren(top, piles);
  table.parentElement.style.setProperty("--piles", piles.childElementCount);
  fitColumns();

  for (const spot of spotsIn(table)) {
    spot.tabIndex = -1;
    if (spot.dataset.card && targetsOf(spot).length) spot.classList.add("yk-movable");
  }
  const spot = spotAt(cursor ? placeOf(cursor).dataset.place : "1");
  spot.tabIndex = 0;
  if (hadFocus) spot.focus({ preventScroll: true });
}
