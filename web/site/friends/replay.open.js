// The last step of a duel: the guest watches the host's battle.
import { sound, toggleSound } from '../play/open.js';
import { PlayScreen } from '../play/screen.js';
import { review } from '../review/open.js';
import { enterReview, reviewed } from '../shell/address.js';
import { readRecord, scoreOf } from '../storage/record.js';
import { readSettings } from '../storage/settings.js';
import { say } from '../text/say.js';
import { duelNames, replayRemark } from './duel.sentences.js';
import { duelScore, finishWatching } from './duels.js';
import { Replay } from './replay.js';
import { rivalIn } from './rivals.js';
import { scoreLine } from './sentences.js';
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
  const names = duelNames([duel.host.name, duel.guest.name]);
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

  /** @type {(name: string, side: Side) => Choice} */
  const reviewChoice = (name, side) => ({
    label: say('friends.reviewOf', { name }),
    action() {
      enterReview({ id: slot, side });
      app.reopen();
    },
  });

  /** @returns {GameView} */
  function view() {
    const state = shots?.state ?? engine.state(duel.battle);
    const shown = { rules, state, names, settings: readSettings(store), watching: true };
    if (!state.winner) return shown;
    const ending = {
      won: state.winner === 'friend',
      remark: replayRemark(duel, rules, state),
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
