// What the browser remembers. Each entry of the tab's history has a record of its game, for a reload
// and the Back button. The last game and the switches also outlast the tab.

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
  } catch {}
}

const newEntry = () => ({ key: `${Date.now()} ${Math.random()}` });
let entry = history.state ?? newEntry();

export const recordOfThisEntry = () => read("sessionStorage", entry.key);
export const lastGame = () => read("localStorage", "last game");
export const startNewEntry = () => history.pushState((entry = newEntry()), "");

export function keepGame(deal, table, address) {
  // Browsers limit how often a page may do this, so it is not done for every move.
  if (!history.state || location.search !== address) history.replaceState(entry, "", address);
  write("sessionStorage", entry.key, table.record);
  write("localStorage", "last game", { deal, table });
}

/** Calls `open` when Back or Forward leads to another game. */
export function listenForHistory(open) {
  addEventListener("popstate", ({ state }) => {
    // A link to a heading of this page makes an entry too, which belongs to the same game.
    if (!state) history.replaceState(entry, "");
    else if (state.key !== entry.key) {
      entry = state;
      open();
    }
  });
}

export function keepSwitch(box) {
  box.checked = read("localStorage", box.id) ?? box.defaultChecked;
  box.addEventListener("change", () => write("localStorage", box.id, box.checked));
}
