// A client of fastapi_service.py. The types in yukon.d.ts are made from yukonrules.data.schema().

import type { Event, Game, Hint, Place } from "./yukon";

async function ask<T>(method: string, address: string): Promise<T> {
  const answer = await fetch(address, { method });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

function name(place: Place): string {
  return place.area === "tableau" ? `pile ${place.index + 1}` : `the ${place.area}`;
}

function inWords(event: Event): string {
  switch (event.type) {
    case "moved":
      return `${event.cards.join(" ")} to ${name(event.target)}`;
    case "flipped":
    case "covered":
      return `${event.card} ${event.type} in ${name(event.place)}`;
  }
}

/** Deal a game, and follow the hints for as long as there are any. */
export async function followHints(address: string): Promise<"won" | "lost" | "playing"> {
  let game = await ask<Game>("PUT", address);
  while (game.status === "playing" && game.legal_moves.length > 0) {
    const [hint] = await ask<Hint[]>("GET", `${address}/hints`);
    if (hint === undefined) break;
    const move = encodeURIComponent(hint.move.text);
    const events = await ask<Event[]>("POST", `${address}/moves?move=${move}`);
    console.log(hint.message, events.map(inWords).join(", "));
    game = await ask<Game>("GET", address);
  }
  return game.status;
}
