// Decides which game the page opens with, and finds a picture to show while Python loads.
import { isSameRecord, lastGame, recordOfThisEntry, storedGames } from "./memory.js";
import { downloadJson } from "./python.js";

export const FIRST_GAME = "yukon-kings";
const FIRST_DEAL = "1";

const partsOf = (address) => Object.fromEntries(new URLSearchParams(address));

/** Whether an address leads to a stored game. With no deal number, any deal of its game will do. */
function leadsTo({ code, game, deal }, stored) {
  const own = partsOf(stored.link);
  if (code === undefined && !deal) return [undefined, stored.game, own.game].includes(game);
  if (!stored.record.steps.length) return false;
  if (code !== undefined) return code === partsOf(stored.address).code;
  return deal === own.deal && (game ?? FIRST_GAME) === own.game;
}

/** A link may spell its deal in many ways, so only Python can tell that it has been begun. */
export const begunFrom = ({ start }) =>
  storedGames().find(({ record }) => record.start === start && record.steps.length)?.record;

/** What to ask Python for: the game of this history entry, a stored one, or the link's own. */
export function openingRequest() {
  const wanted = partsOf(location.search);
  const { code, game, deal } = wanted;
  const record = recordOfThisEntry() ?? storedGames().find((each) => leadsTo(wanted, each))?.record;
  if (record) return ["resume", record];
  if (code !== undefined) return ["open", code];
  return ["deal", game ?? FIRST_GAME, deal || FIRST_DEAL];
}

/**
 * The table that a request will give. The last game's is remembered, and deal 1 of each game comes
 * with the manual. Only Python knows the cards of any other, so those are shown face down.
 */
export async function preview([action, subject, number], games) {
  const last = lastGame();
  if (action === "resume" && isSameRecord(last?.table.record, subject)) return last;
  const isKnown = action === "deal" && games.includes(subject);
  const first = await downloadJson(`deals/${isKnown ? subject : FIRST_GAME}.json`);
  if (isKnown && number === FIRST_DEAL) return first;
  const piles = first.table.piles.map((pile) => ({ ...pile, hidden: pile.ids.length, face_up: [] }));
  return { deal: isKnown ? { ...first.deal, number } : null, table: { ...first.table, piles } };
}
