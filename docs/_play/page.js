// Joins the buttons and the table to Python.
import { listenForDrags } from "./drag.js";
import { inMoves, listenForEarlierGames, showEarlierGames } from "./earlier.js";
import { listenForKeysAndTaps } from "./input.js";
import * as memory from "./memory.js";
import { FIRST_GAME, begunFrom, openingRequest, preview } from "./opening.js";
import { Python, downloadJson, downloadPython } from "./python.js";
import { revealTable } from "./scrolling.js";
import { gameNames, isTypingIn, listenForChoices, part, showDeal } from "./setup.js";
import { draw, mark, showMove, sliding, table, usePictures } from "./table.js";
import * as transcript from "./transcript.js";

const REPLAY_PAUSE = 350; // In milliseconds.
const SOLVE = part("solve").textContent;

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

/** While the solver thinks, its own button stops it, whatever the page has said since. */
function showSolving(isSolving) {
  page.toggleAttribute("data-solving", isSolving);
  part("solve").textContent = isSolving ? "Stop" : SOLVE;
}

function stopSolver() {
  if (!solver?.isBusy) return;
  solver.stop();
  solver = null;
  showSolving(false);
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
  part("score").textContent = inMoves(game.moves);
  page.dataset.status = game.status;
}

function show(answer) {
  if (answer.table) showTable(answer);
  if (answer.table || answer.code) {
    memory.keepGame(dealt, game, answer.code ? `?code=${answer.code}` : dealt.link);
    showEarlierGames();
  }
  if (answer.deal) transcript.clear();
  transcript.add(answer.calls);
  if (answer.ending) say(answer.ending, "New deal", () => deal(dealt.rules, ""));
  else if (answer.move) suggest(answer);
  else if (answer.message) say(answer.message);
  return answer;
}

function suggest({ message, move }) {
  const hinted = game;
  showMove(move);
  say(message, "Play it", () => inTurn(() => game === hinted && play("move", move.text)));
}

async function showWithOutcome(answer) {
  show(answer);
  if (answer.table) show(await python.call("outcome"));
  return answer;
}

const ask = async (...request) => showWithOutcome(await python.call(...request));
const play = (...request) => ask(...request, part("autoplay").checked);

/** Changes to another game, and leaves this one among the earlier games and under Back. */
async function leaveFor(...request) {
  const answer = await python.call(...request);
  if (answer.refused) showDeal(dealt);
  else if (game.record.steps.length) memory.startNewEntry();
  await showWithOutcome(answer);
  if (answer.table) revealTable();
}

const resume = (record) => inTurn(() => leaveFor("resume", record));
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
  say(waiting);
  showSolving(true);
  try {
    offerNextStep(show(await solver.call(...request)));
  } catch (error) {
    solver.stop();
    solver = null;
    report(error);
  }
  showSolving(false);
}

function solveOrStop() {
  if (!solver?.isBusy) return void askSolver("The solver is thinking…", "solve", game.record);
  stopSolver();
  say("Stopped.");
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
  const said = (await copy(link)) ? "The link is copied." : "Copy this link.";
  say(game.can_redo ? `${said} It leaves out your undone moves.` : said);
  Object.assign(part("link"), { hidden: false, value: link }).select();
}

async function loadPictures() {
  const theme = part("colors").checked ? "FOUR_COLOR" : "CLASSIC";
  usePictures((themes[theme] ??= await downloadJson(`cards/${theme}.json`)));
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
  onClick("solve", solveOrStop);
  onClick("copy", async () => {
    if (await copy(transcript.script())) return say("The Python is copied.");
    transcript.select();
    say("The Python is selected, for you to copy.");
  });
  part("colors").onchange = () => inTurn(loadPictures);
  listenForChoices(deal);
  listenForEarlierGames(resume);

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

/** Opens the game of the page's address, or else the last one. Returns whether the address worked. */
async function open(request) {
  const answer = await python.call(...request);
  if (answer.refused) {
    const last = memory.lastGame()?.table.record;
    const isResumed = last && !(await ask("resume", last)).refused;
    if (!isResumed) await ask("deal", FIRST_GAME, "");
    const fault = request[0] === "resume" ? "That game did not open" : "This link does not work";
    say(`${fault}, so here is ${isResumed ? "your last game" : "a new deal"}. ${answer.message}`);
    return false;
  }
  const { record } = answer.table;
  const begun = request[0] !== "resume" && !record.steps.length && begunFrom(record);
  await (begun ? ask("resume", begun) : showWithOutcome(answer));
  return true;
}

function offerIfDisplaced(last) {
  if (memory.otherGames().some(({ record }) => memory.isSameRecord(record, last))) {
    say("Your last game is kept under “Earlier games”.", "Bring it back", () => resume(last));
  }
}

export async function start() {
  for (const name of ["autoplay", "colors"]) memory.keepSwitch(part(name));
  // Until the table is ready, the game that is being opened cannot be exchanged for another.
  const reopen = () => (table.inert ? location.reload() : inTurn(() => open(openingRequest())));
  memory.listenForHistory(reopen);
  const request = openingRequest();
  const [picture] = await Promise.all([preview(request, gameNames()), loadPictures()]);
  showTable(picture);
  if (!location.hash && !scrollY) revealTable();

  say("Loading Python, so that you can play. The first time, this downloads 14 MB…");
  files = await downloadPython();
  say("Starting Python…");
  python = new Python(files);
  const last = memory.lastGame()?.table.record;
  if (await open(request)) offerIfDisplaced(last);
  connectControls();
  page.dataset.phase = "ready";
}
