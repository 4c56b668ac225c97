// Scrolls the page to the part of the table that the reader needs.

// In pixels.
const EDGE = 60; // How near to the window's edge, or to the bar, a drag starts to scroll.
const MARGIN = 8;
const FASTEST = 0.9; // Pixels a millisecond.
const PAUSE = 900; // In milliseconds.

const felt = document.querySelector(".yk-felt");
const bar = document.querySelector(".yk-bar");

export const windowHeight = () => document.documentElement.clientHeight;
const scroll = (top, behavior = "instant") => scrollBy({ top, behavior });

/** How much of the window can show cards. Under a long table, the bar covers the rest. */
const heightInSight = () =>
  windowHeight() - (getComputedStyle(bar).position === "sticky" ? bar.offsetHeight : 0);

/** Scrolls for one frame of a drag that is at `y` in the window, and began at `startY`. */
export function scrollNearEdge(y, startY, milliseconds) {
  const { top, bottom } = felt.getBoundingClientRect();
  const step = (depth) => Math.min(depth / EDGE, 1) * FASTEST * milliseconds;
  // A card that is picked up near an edge may be on its way to somewhere else.
  const above = Math.min(EDGE, startY - MARGIN) - y;
  const below = y - Math.max(heightInSight() - EDGE, startY + MARGIN);
  if (above > 0 && top < 0) scroll(-Math.min(step(above), -top));
  if (below > 0 && bottom > windowHeight()) scroll(Math.min(step(below), bottom - windowHeight()));
}

/** Scrolls as little as it can to show some cards. Returns false if they do not all fit. */
function reveal(cards, behavior) {
  const boxes = cards.map((card) => card.getBoundingClientRect());
  const most = Math.min(...boxes.map(({ top }) => top));
  const least = Math.max(...boxes.map(({ bottom }) => bottom)) - heightInSight();
  if (least > most) return false;
  const spare = Math.min(MARGIN, (most - least) / 2);
  if (least > 0) scroll(least + spare, behavior);
  else if (most < 0) scroll(most - spare, behavior);
  return true;
}

/** Shows both ends of a move: together if they fit, and otherwise one after the other. */
export function revealMove(source, target, behavior) {
  if (reveal([source, target])) return;
  reveal([source]);
  const y = scrollY;
  const isStillWanted = () => scrollY === y && target.matches(".yk-table .yk-target");
  setTimeout(() => isStillWanted() && reveal([target], behavior), PAUSE);
}

/** Scrolls a table that fits the window, but not below the page's controls, into full view. */
export function revealTable() {
  const { top, height } = felt.getBoundingClientRect();
  if (height <= windowHeight()) felt.scrollIntoView({ block: "nearest", behavior: "instant" });
  else if (top < 0) scroll(top);
}
