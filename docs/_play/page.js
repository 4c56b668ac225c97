// Joins the buttons and the table to Python.
import { listenForDrags } from "./drag.js";
import { listenForKeysAndTaps } from "./input.js";
import { bringIntoSight } from "./layout.js";
import { keepGame, keepSwitch, listenForHistory, startNewEntry } from "./memory.js";
import { FIRST_GAME, openingRequest, preview } from "./opening.js";
import { Python, download, downloadPython } from "./python.js";
import { gameNames, isTypingIn, listenForChoices, part, showDeal } from "./setup.js";
import { draw, mark, showMove, sliding, table, usePictures } from "./table.js";
import * as transcript from "./transcript.js";

const REPLAY_PAUSE = 350; // In milliseconds.
const ENDINGS = { won: "You won!", lost: "No move is left. Undo, or try a new deal." };

const page = document.getElementById("yk");
const themes = {};

let files, python;
let solver = null; // A second Python, so that play goes on while it thinks.
let dealt, game; // The deal and the table, as Python last gave them.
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

function showTable({ deal: newDeal, table: next }) {
  game = next;
  hintsGiven = 0;
  stopSolver();
  if (newDeal) {
    showDeal((dealt = newDeal));
    draw(game, dealt.fanned);
  } else sliding(() => draw(game, dealt?.fanned ?? 1));
  const isWon = game.status === "won";
  const usable = { undo: game.can_undo, redo: game.can_redo, hint: !isWon, solve: !isWon };
  // Not `disabled`, which would drop the keyboard's focus.
  for (const name in usable) part(name).setAttribute("aria-disabled", !usable[name]);
  part("score").textContent = `${game.moves} ${game.moves === 1 ? "move" : "moves"}`;
  page.dataset.status = game.status;
}

function show(answer) {
  if (answer.table) showTable(answer);
  if (answer.table || answer.code) {
    keepGame(dealt, game, answer.code ? `?code=${answer.code}` : dealt.link);
  }
  if (answer.deal) transcript.clear();
  transcript.add(answer.calls);
  const ending = answer.table && ENDINGS[game.status];
  if (ending) say(ending, "New deal", () => deal(dealt.rules, ""));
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
  if (answer.table && game.record.steps.length) startNewEntry();
  show(answer);
  if (answer.table) bringIntoSight(table);
}

const deal = (rules, number) => inTurn(() => leaveFor("deal", rules, number));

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
  solver ??= new Python(files);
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
  if ((await ask("share")).refused) return;
  const link = location.href;
  say((await copy(link)) ? "A link to this game is copied." : "Copy this link to your game.");
  Object.assign(part("link"), { hidden: false, value: link }).select();
}

async function loadPictures() {
  const theme = part("colors").checked ? "FOUR_COLOR" : "CLASSIC";
  usePictures((themes[theme] ??= await (await download(`cards/${theme}.json`)).json()));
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
  onClick("solve", () => void askSolver("The solver is thinking…", "solve", game.record));
  onClick("copy", async () => {
    if (await copy(transcript.script())) return say("The Python is copied.");
    transcript.select();
    say("The Python is selected, for you to copy.");
  });
  part("colors").onchange = () => inTurn(loadPictures);
  listenForChoices(deal);
  listenForHistory(() => inTurn(() => open(openingRequest())));

  const move = (spot, text) => gesture(spot, "move", text);
  const command = (name) => [name, () => part(name).onclick()];
  listenForDrags({ move, say });
  listenForKeysAndTaps({
    move,
    say,
    isTypingIn,
    tap: (spot, place, count) => gesture(spot, "tap", place, count),
    commands: Object.fromEntries(["undo", "redo", "hint"].map(command)),
  });
  for (const control of page.querySelectorAll(":disabled")) control.disabled = false;
  table.inert = false;
}

async function open(request) {
  const { refused, message } = await ask(...request);
  if (refused) {
    await ask("deal", FIRST_GAME, "");
    const what = request[0] === "resume" ? "Your last game did not open" : "This link does not work";
    say(`${what}, so here is a new deal. ${message}`);
  }
}

export async function start() {
  for (const name of ["autoplay", "colors"]) keepSwitch(part(name));
  const request = openingRequest();
  const [picture] = await Promise.all([preview(request, gameNames()), loadPictures()]);
  showTable(picture);
  if (!location.hash && !scrollY) bringIntoSight(table);

  say("Loading Python, so that you can play. The first time, this downloads 14 MB…");
  files = await downloadPython();
  say("Starting Python…");
  python = new Python(files);
  await open(request);
  connectControls();
  page.dataset.phase = "ready";
}
