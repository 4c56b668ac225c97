// Decides which game the page opens with, and finds a picture to show while Python loads.
import { lastGame, recordOfThisEntry } from "./memory.js";
import { download } from "./python.js";

export const FIRST_GAME = "yukon-kings";
const FIRST_DEAL = "1";

/** What to ask Python for: the game of this history entry, of the link, or of the last visit. */
export function openingRequest() {
  const [record, last] = [recordOfThisEntry(), lastGame()];
  const { code, game, deal } = Object.fromEntries(new URLSearchParams(location.search));
  if (record) return ["resume", record];
  if (code !== undefined) return ["open", code];
  if (last && !deal && (game ?? last.deal.game) === last.deal.game) {
    return ["resume", last.table.record];
  }
  return ["deal", game ?? FIRST_GAME, deal || FIRST_DEAL];
}

/**
 * The table that a request will give. The last game's is remembered, and deal 1 of each game comes
 * with the manual. Only Python knows the cards of any other, so those are shown face down.
 */
export async function preview([action, subject, number], games) {
  const last = lastGame();
  if (action === "resume" && JSON.stringify(last?.table.record) === JSON.stringify(subject)) {
    return last;
  }
  const isKnown = action === "deal" && games.includes(subject);
  const first = await (await download(`deals/${isKnown ? subject : FIRST_GAME}.json`)).json();
  if (isKnown && number === FIRST_DEAL) return first;
  const piles = first.table.piles.map((pile) => ({ ...pile, hidden: pile.ids.length, face_up: [] }));
  return { deal: isKnown ? { ...first.deal, number } : null, table: { ...first.table, piles } };
}
