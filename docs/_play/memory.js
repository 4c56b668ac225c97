// What the browser remembers. Each entry of the tab's history has a record of its game, for a reload
// and the Back button. All tabs share the last game, the earlier games and the switches.
const MOST_EARLIER_GAMES = 50;

// A reader may forbid storage, or it may be full. The page then plays on without remembering.
function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`yukonrules ${key}`));
  } catch {
    return null;
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(`yukonrules ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

const newEntry = () => ({ key: `${Date.now()} ${Math.random()}` });
let entry = history.state ?? newEntry();
let recordShown = null; // Of this entry's game. The next record of it takes this one's place.

export const isSameRecord = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const recordOfThisEntry = () => read("sessionStorage", entry.key);
export const lastGame = () => read("localStorage", "last game");

export function startNewEntry() {
  history.pushState((entry = newEntry()), "");
  recordShown = null;
}

/** The last game and the earlier ones, newest first, without the pictures of their tables. */
export function storedGames() {
  const earlier = read("localStorage", "earlier games") ?? [];
  const last = lastGame();
  if (!last) return earlier;
  const { game, title, number, link } = last.deal;
  const { record, moves, status } = last.table;
  return [{ game, title, number, link, address: last.address, record, moves, status }, ...earlier];
}

/** The games that were begun and not won, apart from the one on this table. */
export const otherGames = () =>
  storedGames().filter(
    ({ record, status }) =>
      record.steps.length && status !== "won" && !isSameRecord(record, recordShown),
  );

/**
 * Makes a game the last one. Whatever was the last becomes an earlier game, unless this is the same
 * game one step on. So if two tabs play on from one position, both of their games are kept.
 */
export function keepGame(deal, table, address) {
  // Browsers limit how often a page may do this, so it is not done for every move.
  if (!history.state || location.search !== address) history.replaceState(entry, "", address);
  write("sessionStorage", entry.key, table.record);
  const earlier = otherGames().filter(({ record }) => !isSameRecord(record, table.record));
  if (write("localStorage", "earlier games", earlier.slice(0, MOST_EARLIER_GAMES))) {
    write("localStorage", "last game", { deal, table, address });
  }
  recordShown = table.record;
}

/** Calls `open` when Back or Forward leads to another game. */
export function listenForHistory(open) {
  addEventListener("popstate", ({ state }) => {
    // A link to a heading of this page makes an entry too, which belongs to the same game.
    if (!state) history.replaceState(entry, "");
    else if (state.key !== entry.key) {
      entry = state;
      recordShown = null;
      open();
    }
  });
}

export function keepSwitch(box) {
  box.checked = read("localStorage", box.id) ?? box.defaultChecked;
  box.addEventListener("change", () => write("localStorage", box.id, box.checked));
}
