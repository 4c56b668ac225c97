// Joins the buttons and the table to Python.
import { listen } from "./input.js";
import { Python } from "./python.js";
import { draw, mark, showMove, sliding, table, usePictures } from "./table.js";
import * as transcript from "./transcript.js";

const FIRST_GAME = "yukon-kings";
const REPLAY_PAUSE = 350; // In milliseconds.
const ENDINGS = { won: "You won!", lost: "No move is left. Undo, or try a new deal." };

const page = document.getElementById("yk");
const part = (name) => document.getElementById(`yk-${name}`);

let python;
let solver = null; // A second Python, so that play goes on while it thinks.
let game; // The table as Python last gave it.
let hintsGiven = 0;
let replay = null;
let queue = Promise.resolve();

function say(text, offer, onAccept) {
  if ([part("offer"), part("link")].includes(document.activeElement)) {
    table.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  }
  part("message").textContent = text;
  part("link").hidden = true;
  Object.assign(part("offer"), { hidden: !offer, textContent: offer ?? "", onclick: onAccept });
}

const report = (error) => say(`Something went wrong. ${error.message}`);

/** Runs the reader's actions one after another, each on the table that the last one left. */
function inTurn(action) {
  replay = null;
  queue = queue.then(async () => {
    page.dataset.phase = "working";
    await Promise.resolve().then(action).catch(report);
    page.dataset.phase = "ready";
  });
  return queue;
}

function stopSolver() {
  if (!solver?.isBusy) return;
  solver.stop();
  solver = null;
  delete page.dataset.solving;
}

function showDeal({ game: name, number, rules }) {
  part("game").value = name;
  part("number").value = number;
  part("rules").textContent = rules;
  const href = part("game").selectedOptions[0]?.dataset.rules;
  Object.assign(part("all-rules"), { href, hidden: !href });
  transcript.clear();
}

function showTable(next, isNewDeal) {
  game = next;
  hintsGiven = 0;
  stopSolver();
  if (isNewDeal) draw(game);
  else sliding(() => draw(game));
  const isWon = game.status === "won";
  const usable = { undo: game.can_undo, redo: game.can_redo, hint: !isWon, solve: !isWon };
  // Not `disabled`, which would drop the keyboard's focus.
  for (const name in usable) part(name).setAttribute("aria-disabled", !usable[name]);
  part("score").textContent = `${game.moves} ${game.moves === 1 ? "move" : "moves"}`;
  page.dataset.status = game.status;
  history.replaceState(null, "", `?code=${game.code}`);
}

function show(answer) {
  if (answer.deal) showDeal(answer.deal);
  if (answer.table) showTable(answer.table, answer.deal);
  transcript.add(answer.calls);
  const ending = answer.table && ENDINGS[game.status];
  if (ending) say(ending, "New deal", () => deal(""));
  else if (answer.move) suggest(answer);
  else if (answer.message) say(answer.message);
  return answer;
}

function suggest({ message, move }) {
  const hinted = game;
  showMove(move);
  say(message, "Play it", () => inTurn(() => game === hinted && play("move", move.text)));
}

const ask = async (...request) => show(await python.call(...request));
const play = (...request) => ask(...request, part("autoplay").checked);

/** Starts afresh, and leaves the game so far under the browser's Back button. */
async function leaveFor(...request) {
  const answer = await python.call(...request);
  if (answer.table && game.moves) history.pushState(null, "");
  show(answer);
}

const deal = (number) => inTurn(() => leaveFor("deal", part("game").value || FIRST_GAME, number));

/** A gesture counts only if its card is still on the table, and not one drawn since. */
function gesture(spot, ...request) {
  return inTurn(async () => {
    if (!spot.isConnected) return;
    const { refused } = await play(...request);
    if (refused && request[0] === "tap") {
      spot.classList.add("yk-refused");
      spot.onanimationend = () => spot.classList.remove("yk-refused");
    }
  });
}

async function askSolver(waiting, ...request) {
  if (solver?.isBusy) return;
  solver ??= new Python();
  mark();
  say(waiting, "Stop", () => {
    stopSolver();
    say("Stopped.");
  });
  page.dataset.solving = "";
  try {
    offerNextStep(show(await solver.call(...request)));
  } catch (error) {
    solver.stop();
    solver = null;
    report(error);
  }
  delete page.dataset.solving;
}

function offerNextStep({ message, win, lost, better, turning_point: turningPoint }) {
  const review = () => askSolver("Looking for the move that lost the game…", "review");
  const goBack = () => inTurn(() => ask("go_back", turningPoint).then(() => suggest(better)));
  if (win) say(message, "Watch the win", () => watch(win));
  if (lost) say(message, "Where did I go wrong?", review);
  if (better) say(message, "Go back there", goBack);
}

/** Plays moves one by one, until the reader does anything else. */
async function watch([move, ...rest]) {
  const played = inTurn(() => ask("move", move, false));
  replay = rest;
  await played;
  if (replay !== rest || !rest.length) return;
  say(part("message").textContent, "Stop", () => inTurn(() => say("Your move.")));
  setTimeout(() => replay === rest && watch(rest), REPLAY_PAUSE);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false; // Browsers allow it only on secure pages, and the reader may forbid it.
  }
}

async function share() {
  const link = new URL(`?code=${(await ask("share")).code}`, location.href).href;
  say((await copy(link)) ? "A link to this game is copied." : "Copy this link to your game.");
  Object.assign(part("link"), { hidden: false, value: link }).select();
}

async function loadPictures() {
  usePictures(await python.call("pictures", part("colors").checked ? "FOUR_COLOR" : "CLASSIC"));
}

function connectControls() {
  const onClick = (name, action) => {
    const isUsable = () => part(name).getAttribute("aria-disabled") !== "true";
    part(name).onclick = () => inTurn(() => isUsable() && action());
  };
  for (const name of ["undo", "redo"]) onClick(name, () => ask(name));
  onClick("restart", () => leaveFor("restart"));
  onClick("hint", () => ask("hint", hintsGiven++));
  onClick("share", share);
  onClick("solve", () => void askSolver("The solver is thinking…", "solve", game.code));
  onClick("copy", async () => {
    if (await copy(transcript.script())) return say("The Python is copied.");
    getSelection().selectAllChildren(part("calls"));
    say("The Python is selected, for you to copy.");
  });
  part("new").onclick = part("game").onchange = () => deal("");
  part("colors").onchange = () => inTurn(loadPictures);
  part("number").form.onsubmit = (event) => {
    event.preventDefault();
    deal(part("number").value.trim());
  };
  window.onpopstate = () => location.search === `?code=${game.code}` || inTurn(openLink);
  listen({
    say,
    tap: (spot, place, count) => gesture(spot, "tap", place, count),
    move: (spot, text) => gesture(spot, "move", text),
    shortcuts: { u: part("undo"), r: part("redo"), h: part("hint") },
  });
  for (const control of page.querySelectorAll(":disabled")) control.disabled = false;
}

async function openLink() {
  const link = new URLSearchParams(location.search);
  const { refused, message } = await (link.has("code")
    ? ask("open", link.get("code"))
    : ask("deal", link.get("game") ?? FIRST_GAME, link.get("deal")));
  if (refused) {
    await ask("deal", FIRST_GAME, "");
    say(`This link does not work, so here is a new deal. ${message}`);
  }
}

export async function start() {
  const wheels = await fetch(new URL("wheels.json", import.meta.url), { cache: "no-cache" });
  if (!(await wheels.json()).length) {
    throw new Error("This manual was built without Pyodide: run “npm ci”, and build it again.");
  }
  say("Downloading Python: 14 MB, the first time only…");
  python = new Python(say);
  await loadPictures();
  await openLink();
  connectControls();
  page.dataset.phase = "ready";
}
