// The screen on which the player fires, in every mode. Each move rereads
// storage, changes the game, stores it and draws it.
import * as engine from './calls.js';
import { $, create, field, onSubmit } from './dom.js';
import { drawEnding } from './ending.js';
import { tidyCell } from './extras.js';
import { closeReview, openReview } from './review.js';
import { announce, board, drawTray, headline, ownBoard, readOut, show, tell } from './screen.js';
import { sound } from './sound.js';
import { remember, settings } from './store.js';
import { afloat, cause, computerLine, count, deed, latestRound, oddsLine, ruleLines, today, verdict } from './words.js';

/** Milliseconds between the computer's shots. */
const pace = 300;
/** How long a tab leaves the computer's turn to another tab that was playing it. */
const patience = 2000;

/** @type {Mode} */ let mode;
/** @type {Stored} */ let stored;
/** @type {Game} */ let game;
/** @type {State} */ let state;
/** The latest odds, and the number of shots they are for. @type {[Odds, number] | null} */
let chances = null;
/** @type {string | null} */
let hint = null;
let showing = false;
let timer = 0;
let oddsTimer = 0;
let logged = '';
let debugAsked = new URLSearchParams(location.search).has('debug');

/** Shows a stored game. @param {Mode} itsMode @param {Stored} entry */
export function play(itsMode, entry) {
  const same = showing && entry.id === stored.id;
  if (same && JSON.stringify(entry) === JSON.stringify(stored)) return;
  if (stored && entry.id !== stored.id) field('typed').value = '';
  leaveGame();
  [mode, stored, showing, chances, hint] = [itsMode, entry, true, null, null];
  game = engine.restore(entry.save);
  state = engine.state(game);
  if (mode.name === 'mini' && logged !== entry.id) {
    logged = entry.id;
    console.log(engine.display(game));
  }
  draw();
  if (!same) readOut();
  awaitReply(same ? patience : pace);
}

/** Stops all that the game on screen has under way. */
export function leaveGame() {
  showing = false;
  clearTimeout(timer);
  clearTimeout(oddsTimer);
  closeReview();
}

/** Takes in what another tab has done. @returns {boolean} Whether the same game is still on. */
function reread() {
  const { id } = stored;
  const entry = mode.slot.read();
  if (entry) play(mode, entry);
  else mode.open();
  return showing && stored.id === id;
}

/** @param {Partial<Stored>} [change] */
function commit(change) {
  state = engine.state(game);
  stored = { ...stored, ...change, save: engine.save(game) };
  if (state.winner) stored.ended ??= today();
  mode.slot.write(stored);
  draw();
}

/** @param {string} text A cell, clicked or typed. @returns {boolean} Whether a shot was fired. */
export function fire(text) {
  if (!reread() || state.winner) return false;
  const before = state;
  let cell;
  try {
    cell = tidyCell(state.rules, text);
    if (state.turn === 'player' && state.rules !== 'mini' && state.enemy.ruledOut.includes(cell)) {
      tell('No shot spent', `${cell} is ruled out: ships never touch, so none can be there.`);
      return false;
    }
    engine.shoot(game, cell);
  } catch (error) {
    const { code, message } = /** @type {Refusal} */ (error);
    tell(code === 'invalid-cell' ? message : 'No shot spent', cause(error));
    return false;
  }
  hint = null;
  commit();
  sound(latestRound(state)[0].result);
  const dots = state.rules !== 'mini' && !before.enemy.ruledOut.length && state.enemy.ruledOut.length ? ' Dots mark water where no ship can be.' : '';
  if (dots) $('line').append(`.${dots}`);
  const standing = state.winner ? verdict(state) : `${count(afloat(state.enemy), 'ship')} left after ${count(state.shots, 'shot')}`;
  announce(`${cell}: ${state.message} ${standing}.${dots}`);
  awaitReply(pace);
  return true;
}

/** @param {number} delay */
function awaitReply(delay) {
  clearTimeout(timer);
  if (state.turn !== 'computer') return;
  timer = setTimeout(() => {
    const { save } = stored;
    if (!reread() || stored.save !== save) return;
    sound(engine.reply(game).result);
    commit();
    if (state.turn !== 'computer') announce(`${computerLine(state)} ${state.winner ? verdict(state) : 'Your turn'}.`);
    awaitReply(pace);
  }, delay);
}

function draw() {
  const { rules, own, winner, log } = state;
  const big = rules !== 'mini';
  const odds = stored.odds && !winner;
  show(winner ? 'end' : 'play', rules, own && 'battle', big && 'tray', 'log', odds && 'odds', mode.name === 'mini' && 'debug');
  drawHeadline();
  board.input = { pick: (cell) => state.turn === 'player' && fire(cell) };
  drawTarget();
  if (own) {
    ownBoard.draw({ side: 'own', position: own, fleet: state.ownFleet, last: log.findLast(({ by }) => by === 'computer')?.cell });
    $('own-title').textContent = `Your fleet · ${afloat(own)} afloat`;
  }
  if (big) drawTray(state.enemy);
  drawLog();
  field('typed').placeholder = big ? 'e.g. B7' : 'e.g. D3';
  $('odds').setAttribute('aria-pressed', `${!!odds}`);
  drawDebug();
  if (winner) drawEnding(mode, stored, state);

  // The shot is painted first, since the odds can take longer than a frame.
  clearTimeout(oddsTimer);
  if (odds) {
    oddsTimer = setTimeout(() => {
      $('odds-note').textContent = oddsLine(currentOdds());
      drawTarget();
    }, 20);
  }
}

function drawTarget() {
  board.draw({
    side: 'enemy',
    position: state.enemy,
    fleet: state.enemyFleet,
    live: state.turn === 'player',
    anyCell: state.rules === 'mini',
    last: latestRound(state)[0]?.cell,
    odds: stored.odds && !state.winner ? chances?.[0] : null,
    hint,
  });
}

function drawHeadline() {
  const { own, winner, message } = state;
  const [shot, ...replies] = latestRound(state);
  if (!shot) {
    const again = own && state.rules === 'classic' ? ' A hit earns another shot.' : '';
    return headline(mode.title(stored), ruleLines[state.rules] + again);
  }
  const tally = `${shot.cell} · ${count(afloat(state.enemy), 'ship')} left · ${count(state.shots, 'shot')}`;
  const reminder = mode.reminder?.(stored);
  if (winner) headline(verdict(state), replies.length ? computerLine(state, true) : `${message} ${tally}`);
  else if (!replies.length) headline(message, reminder ? `${tally} · ${reminder}` : tally, shot.result !== 'miss');
  else headline(state.turn === 'player' ? 'Your turn' : 'The computer fires', `You ${deed(state, shot)}. ${computerLine(state, true)}`);
}

function drawLog() {
  const latest = state.log.slice(-200).reverse(); // all of any game but a 4×3 one full of repeats
  $('log').setAttribute('start', `${state.log.length}`);
  $('log').replaceChildren(...latest.map((shot) => create('li', {}, `${shot.by === 'player' ? 'You' : 'The computer'} ${deed(state, shot)}`)));
}

function drawDebug() {
  const open = mode.name === 'mini' && (debugAsked || !!settings.read()?.debug);
  $('debug').toggleAttribute('open', open);
  $('grid').textContent = open ? engine.display(game) : '';
}

function currentOdds() {
  if (chances?.[1] !== state.shots) chances = [engine.odds(state.enemy), state.shots];
  return chances[0];
}

onSubmit('fire', () => {
  if (showing && fire(field('typed').value)) field('typed').value = '';
  else field('typed').select();
});

$('odds').onclick = () => {
  if (!showing || !reread() || state.winner) return;
  currentOdds();
  commit({ odds: !stored.odds, usedOdds: true });
  announce(stored.odds ? oddsLine(currentOdds()) : 'The odds are hidden.');
};

$('hint').onclick = () => {
  if (!showing || !reread() || state.winner) return;
  hint = currentOdds().best;
  commit({ usedHint: true });
  tell(`Try ${hint}`, 'The hard computer would fire there.');
};

$('peek').onclick = (event) => {
  event.preventDefault();
  remember({ debug: !$('debug').hasAttribute('open') });
  debugAsked = false;
  drawDebug();
};

$('review').onclick = () => openReview(game, state);

$('back').onclick = () => {
  closeReview();
  draw();
  $('review').focus();
};
