// Arranges the places and sizes the cards, so that the whole table fits the window.
import { windowHeight } from "./scrolling.js";

// In card widths.
const CARD_HEIGHT = 100 / 72;
const COLUMN = 1.12;
const GAP_BESIDE = 0.4;
const LOOSE = { up: 0.38, down: 0.13 }; // How much of a covered card shows, face up and face down.
const TIGHT = { up: 0.27, down: 0.06 }; // With less, a rank would be cut off.
// In pixels.
const CARD = { least: 20, comfortable: 48, most: 76 };
const NARROWEST_COLUMN = { upright: 38, sideways: 26 }; // With less, the piles wrap into rows.
const LABEL = 18;
const ROW_GAP = 7;

const USUAL_PILE = 15; // A pile with more cards than about this many makes the table scroll.

const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
const lengthOf = ({ up, down }, steps) =>
  CARD_HEIGHT + Math.max(0, up - 1) * steps.up + down * steps.down;

function cardsIn(pile) {
  const down = pile.querySelectorAll('.yk-card[data-card=""]').length;
  return { down, up: pile.querySelectorAll(".yk-card").length - down };
}

/**
 * The ways to arrange a table: the other places above the piles, or in some columns beside them.
 * Each gives the room that it leaves for a pile, and the card width at which a pile of some length
 * fills that room.
 */
function arrangements({ width, height }, { columns, widest, others, homes }) {
  const aboveColumns = Math.max(columns, others + homes <= widest ? others + homes : 0);
  const aboveRows = Math.ceil((others + homes) / aboveColumns);
  const down = height - LABEL - aboveRows * (LABEL + ROW_GAP);
  const above = {
    columns: aboveColumns,
    roomForPile: (card) => down - aboveRows * CARD_HEIGHT * card,
    cardFor: (pile) => Math.min(width / (columns * COLUMN), down / (pile + aboveRows * CARD_HEIGHT)),
  };
  const beside = (side) => {
    const rows = Math.ceil(others / side) + Math.ceil(homes / side);
    const across = width / ((columns + side) * COLUMN + GAP_BESIDE);
    const most = Math.min(across, (height / rows - LABEL - ROW_GAP) / CARD_HEIGHT);
    return {
      isBeside: true,
      columns: side,
      roomForPile: () => height - LABEL,
      cardFor: (pile) => Math.min(most, (height - LABEL) / pile),
    };
  };
  return [above, ...[1, 2, 3, 4].map(beside)];
}

export function fit(table) {
  const [top, piles] = table.children;
  const felt = table.parentElement;
  const padding = getComputedStyle(table);
  const width = table.clientWidth - 2 * parseFloat(padding.paddingLeft);
  const margins = 2 * parseFloat(padding.paddingTop);
  const wholeWindow = windowHeight() - (felt.offsetHeight - table.offsetHeight) - margins - 1;
  const belowControls = wholeWindow - (felt.getBoundingClientRect().top + scrollY);

  const narrowest = NARROWEST_COLUMN[innerWidth > windowHeight() ? "sideways" : "upright"];
  const widest = Math.max(1, Math.floor(width / narrowest));
  const rows = Math.ceil(piles.childElementCount / widest);
  const columns = Math.ceil(piles.childElementCount / rows);
  const homes = top.querySelectorAll(".yk-foundation");
  const counts = { columns, widest, homes: homes.length, others: top.children.length - homes.length };

  // The arrangement and the cards' size follow from the game and the window, so no move changes them.
  const meanPile = table.querySelectorAll(".yk-card").length / piles.childElementCount;
  const usual = lengthOf({ up: Math.max(USUAL_PILE, 1.5 * meanPile), down: 0 }, TIGHT);
  const sizeIn = (arrangement) => Math.min(arrangement.cardFor(usual), CARD.most);
  const fewestBeside = top.querySelector(".yk-room-for-fan") ? 3 : 1;
  const bestFor = (height) =>
    arrangements({ width, height }, counts)
      .filter((each) => !each.isBeside || (rows === 1 && each.columns >= fewestBeside))
      .reduce((best, each) => (sizeIn(each) > 1.1 * sizeIn(best) ? each : best));
  const isComfortable = (height) =>
    sizeIn(bestFor(height)) >= Math.min(CARD.comfortable, sizeIn(bestFor(wholeWindow)));
  let height = isComfortable(belowControls) ? belowControls : wholeWindow;
  if (rows > 1) height = Infinity; // Piles in several rows are left to scroll.

  const arrangement = bestFor(height);
  const card = Math.max(CARD.least, sizeIn(arrangement));
  const needed = LABEL + card * (2 * CARD_HEIGHT + lengthOf({ up: 20, down: 0 }, LOOSE));
  table.classList.toggle("yk-beside", Boolean(arrangement.isBeside));
  table.style.setProperty("--card", `${card}px`);
  table.style.setProperty("--height", `${Math.min(height, needed) + margins}px`);
  top.style.setProperty("--columns", arrangement.columns);
  piles.style.setProperty("--columns", columns);
  // The foundations keep to the right above the piles, and start a new row beside them.
  const firstHome = arrangement.isBeside ? 1 : Math.max(1, arrangement.columns - homes.length + 1);
  if (homes.length) homes[0].style.gridColumn = firstHome;
  for (const pile of piles.children) squeeze(pile, arrangement.roomForPile(card) / card);
}

function squeeze(pile, room) {
  const [loose, tight] = [LOOSE, TIGHT].map((steps) => lengthOf(cardsIn(pile), steps));
  const amount = loose > tight ? clamp(0, (loose - room) / (loose - tight), 1) : 0;
  for (const face of ["up", "down"]) {
    pile.style.setProperty(`--${face}`, LOOSE[face] - amount * (LOOSE[face] - TIGHT[face]));
  }
}
