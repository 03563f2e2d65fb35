// The last step of a duel: the guest watches the host's battle.
import { Battle } from '../play/battle.screen.js';
import { sound, toggleSound } from '../play/open.js';
import { PlayScreen } from '../play/screen.js';
import { tellStory } from '../play/story.sentences.js';
import { review } from '../review/open.js';
import { enterReview, reviewed } from '../shell/address.js';
import { readRecord, scoreOf } from '../storage/record.js';
import { readSettings } from '../storage/settings.js';
import { say, write } from '../text/say.js';
import { replayRemark } from './duel.sentences.js';
import { duelScore, finishWatching } from './duels.js';
import { listFriendGames } from './list.js';
import { Replay, seenByGuest } from './replay.js';
import { rivalIn } from './rivals.js';
import { scoreLine, seatNames } from './sentences.js';
/** @import { Side } from '../engine/games.js' */
/** @import { Duel } from '../engine/links.js' */
/** @import { GameView } from '../play/screen.js' */
/** @import { App } from '../shell/app.js' */
/** @import { Choice } from '../shell/dom.js' */
/** @import { DuelSlot } from './duels.js' */

/**
 * @param {App} app
 * @param {{ duel: Duel, slot: DuelSlot, rematch: Choice }} result
 * @param {AbortSignal} signal
 */
export function replay(app, { duel, slot, rematch }, signal) {
  const { engine, store } = app;
  const rules = engine.rules(duel.rules);
  const isGuest = listFriendGames(app).some((game) => game.slot === slot && 'role' in game && game.role === 'guest');
  // The guest is "you". Anyone else watches two others.
  const names = isGuest ? [write(duel.host.name, 'Friend')] : seatNames([duel.host.name, duel.guest.name]);
  const guestFleet = engine.fleets(duel.battle).enemy;
  const isWatched = store.read(slot)?.stage === 'watched';
  const { id, side } = reviewed();
  if (isWatched && id === slot) {
    // The guest's review is of all their shots, also those that the battle ended too soon for.
    const shots = side === 'friend' ? { save: duel.hunt, name: names[1] } : { save: duel.battle, name: names[0] };
    review(app, shots, signal);
    return;
  }

  const shots = isWatched ? undefined : new Replay(engine, duel.battle, onShot, signal);

  function onShot() {
    if (shots?.state.winner) finishWatching(app, slot, duel);
    const latest = view();
    screen.update(latest, 'shot');
    sound(app, latest);
  }

  /** @type {(name: string | undefined, side: Side) => Choice} */
  const reviewChoice = (name, side) => ({
    label: name ? say('friends.reviewOf', { name }) : say('ending.review'),
    action() {
      enterReview({ id: slot, side });
      app.reopen();
    },
  });

  /** @returns {GameView} */
  function view() {
    const state = shots?.state ?? engine.state(duel.battle);
    const seen = isGuest
      ? { state: seenByGuest(state, guestFleet), opponentName: names[0], caption: say('duel.caption') }
      : { state, names };
    const shown = { ...seen, Battle, rules, settings: readSettings(store), watching: true };
    if (!state.winner) return shown;
    const ending = {
      ...tellStory(shown, { won: state.winner === 'friend' }),
      remark: replayRemark(duel, state, names),
      record:
        scoreLine(rivalIn(app, slot)) ||
        (store.read(slot)?.counted ? say('ending.wins', scoreOf(readRecord(store), duelScore(duel.rules))) : ''),
      choices: [rematch, reviewChoice(names[1], 'friend'), reviewChoice(names[0], 'player')],
    };
    return { ...shown, ending };
  }

  const screen = new PlayScreen(
    app.stage,
    view(),
    { skip: () => shots?.skip(), toggleSound: () => toggleSound(app) },
    signal,
  );
  store.watch('settings', () => screen.update(view(), 'other'), signal);
}
