// The last step of a duel: the guest watches the host's battle.
import { finishWatching, ownReply } from '../state/duels.js';
import { duelScore, readRecord, scoreOf } from '../state/record.js';
import { Replay } from '../state/replay.js';
import { duelNames, replayRemark } from '../text/duel.js';
import { buttons } from '../text/friends.js';
import { winsLine } from '../text/modes.js';
import { enterReview, reviewed } from '../ui/address.js';
import { PlayScreen } from '../ui/screens/play.js';
import { sound } from './play.js';
import { review } from './review.js';

/**
 * @param {App} app
 * @param {Duel} duel At its result.
 * @param {Choice} rematch
 * @param {AbortSignal} signal
 */
export function replay(app, duel, rematch, signal) {
  const { engine, store } = app;
  const rules = engine.rules(duel.rules);
  const names = duelNames(duel);
  const watched = store.read(`watched/${duel.result}`)?.ended;
  const { id, side } = reviewed();
  if (watched && id === duel.result) {
    // The guest's review is of all their shots, also those that the battle ended too soon for.
    review(
      app,
      side === 'friend' ? { save: duel.hunt, name: names[1] } : { save: duel.battle, name: names[0] },
      signal,
    );
    return;
  }

  const shots = watched ? undefined : new Replay(engine, duel.battle, onShot, signal);

  function onShot() {
    if (shots?.state.winner) finishWatching(app, duel);
    const latest = view();
    screen.update(latest, 'shot');
    sound(app, latest);
  }

  /** @type {(name: string, side: Side) => Choice} */
  const reviewChoice = (name, side) => ({
    label: buttons.reviewOf(name),
    action() {
      enterReview({ id: duel.result, side });
      app.reopen();
    },
  });

  /** @returns {GameView} */
  function view() {
    const state = shots?.state ?? engine.state(duel.battle);
    if (!state.winner) return { rules, state, names, watching: true };
    const counts = ownReply(app, duel.invitation) === duel.reply;
    const ending = {
      won: state.winner === 'friend',
      remark: replayRemark(duel, rules, state),
      record: counts ? winsLine(rules, 'friend', scoreOf(readRecord(store), duelScore(duel.rules))) : '',
      choices: [rematch, reviewChoice(names[1], 'friend'), reviewChoice(names[0], 'player')],
    };
    return { rules, state, names, watching: true, ending };
  }

  const screen = new PlayScreen(app.stage, view(), { skip: () => shots?.skip() }, signal);
}
