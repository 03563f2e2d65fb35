// The Puzzle tab: a day's puzzle, or the one in a link.
import { asRefusal } from '../engine/bridge.js';
import { dailiesToDo } from '../play/cards.js';
import { dayInAddress, streakRemark } from '../play/days.open.js';
import { fragment, goTo, linkTo, replaceFragment } from '../shell/address.js';
import { offerOfCopy } from '../shell/backups.open.js';
import { watchSight } from '../shell/dom.js';
import { renewable } from '../shell/renewable.js';
import { share } from '../shell/share.js';
import { dateOf, today, watchDate } from '../storage/dates.js';
import { readRecord, scoreOf, streak } from '../storage/record.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { kindOfPuzzle } from '../text/rules.js';
import { say, sayReason, sideBySide } from '../text/say.js';
import { puzzleTitle } from './cards.js';
import { offerPrinting } from './paper.open.js';
import { marksOf } from './moves.js';
import { currentPuzzleDay, dateIn, linkIn, puzzleOfDay, storedPuzzle, slotOf, unfinishedPuzzles } from './puzzles.js';
import { puzzleKey, secondsOf } from './scores.js';
import { mountMaking, PuzzleScreen } from './screen.js';
import { puzzleResult, trialTitle } from './sentences.js';
import { Solving } from './solving.js';
/** @import { Grade, Puzzle } from '../engine/puzzles.js' */
/** @import { Ending } from '../play/ending.screen.js' */
/** @import { App, Mode } from '../shell/app.js' */
/** @import { LinkCard } from '../shell/link-cards.js' */
/** @import { StoredPuzzle } from './puzzles.js' */
/** @import { PuzzleActions, PuzzleView } from './screen.js' */
/** @import { SolvingEvent } from './solving.js' */

/** @type {Mode} */
export function openPuzzleOfDay(app, signal) {
  const { engine, store, stage } = app;
  const { named, problem } = dayInAddress(store, 'puzzle');
  if (problem) return app.redirect(problem, 'puzzle');

  const date = named ?? currentPuzzleDay(store);
  const slot = puzzleOfDay(store, date)?.slot;
  if (slot && storedPuzzle(app, slot)) {
    // The plain address is the one to bookmark, as it always leads to the current puzzle.
    replaceFragment(date === today() ? 'puzzle' : `puzzle/${date}`);
    return solve(app, engine.readPuzzle(linkIn(slot)), signal);
  }
  const making = renewable(signal);
  mountMaking(stage, engine.puzzlePlan(date).rules, puzzleTitle(date, today()), making.signal);
  engine.dailyPuzzle(date, signal).then((puzzle) => {
    making.renew();
    if (date === today()) replaceFragment('puzzle');
    solve(app, puzzle, signal);
  });
}

/** @type {Mode} */
export function openPuzzleLink(app, signal) {
  let puzzle;
  try {
    puzzle = app.engine.readPuzzle(fragment());
  } catch (error) {
    return app.redirect(sayReason(asRefusal(error).reason), 'puzzle');
  }
  replaceFragment(puzzle.link);
  solve(app, puzzle, signal);
}

/**
 * A daily goes by its date, and any other puzzle by the day on which it was last played.
 * @param {App['engine']} engine
 * @param {{ slot: string, value: StoredPuzzle }} entry
 * @returns {LinkCard}
 */
function unfinishedCard(engine, { slot, value }) {
  const kind = kindOfPuzzle({ ...value, rules: engine.rules(value.rules) });
  const date = dateIn(slot);
  const line = say('puzzle.progress', { marks: marksOf(value).size, date: dateOf(value.since ?? Date.now()) });
  const lines = date ? { title: puzzleTitle(date, today()), line: kind } : { title: kind, line };
  return { ...lines, icon: 'puzzle', place: linkIn(slot) };
}

/**
 * @param {App} app
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
function solve(app, puzzle, signal) {
  const { engine, store, stage, speaker } = app;
  const solving = new Solving(app, puzzle, onChange, signal);
  const others = () => unfinishedPuzzles(store).filter(({ slot }) => slot !== slotOf(puzzle));
  let unfinished = others();
  const making = renewable(signal);

  /** @param {SolvingEvent} event */
  function onChange(event) {
    if (event === 'elsewhere') unfinished = others();
    screen.update(view(), event);
    if (event === 'solved') speaker.play('fanfare');
  }

  /** @returns {PuzzleView} */
  function view() {
    const { stored, marks, check, hint, chainStep, trial, verdict } = solving;
    const isNewcomer = !readRecord(store).scores.some(({ mode }) => mode === 'puzzle');
    const result = stored.ended ? { seconds: secondsOf(stored), hints: stored.hints } : undefined;
    return {
      ...{ puzzle, marks, check, hint, chainStep, trial, verdict, isNewcomer, result },
      title: trial ? trialTitle(trial, marks) : puzzleTitle(puzzle.date, today()),
      clock: readSettings(store).clock ? () => solving.milliseconds : undefined,
      canUndo: stored.done > 0,
      canRedo: stored.done < stored.moves.length,
      offersEasy: isNewcomer && !stored.begun && !!puzzle.date && puzzle.grade !== 'easy',
      days: { date: puzzle.date ?? today(), latest: today() },
      other: otherPuzzle(),
      unfinished: unfinished.map((entry) => unfinishedCard(engine, entry)),
      ending: result && ending(result),
      linkCards: result ? dailiesToDo(app).slice(0, 1) : [],
    };
  }

  /** Once a puzzle is solved, a card leads to today's. */
  function otherPuzzle() {
    if (puzzle.date !== today() && !solving.stored.ended)
      return { label: say('puzzle.today'), place: `puzzle/${today()}` };
    const latest = unfinished.find(({ slot }) => dateIn(slot) !== today());
    return latest && { label: say('puzzle.unfinished'), place: linkIn(latest.slot) };
  }

  /**
   * @param {{ seconds: number, hints: number }} result
   * @returns {Ending}
   */
  function ending(result) {
    const record = readRecord(store);
    const { best } = scoreOf(record, puzzleKey(solving.stored));
    const days = puzzle.date ? streak(record) : 0;
    const shared = { title: say('daily.yourResult'), text: puzzleResult(puzzle, result), link: linkTo(puzzle.link) };
    return {
      won: true,
      offer: offerOfCopy(app),
      remark: (puzzle.date && streakRemark(solving.stored, puzzle.date)) || '',
      record: sideBySide(
        !!best && !puzzle.entered && say('puzzle.best', { best }),
        days > 0 && say('ending.streak', { days }),
      ),
      choices: [
        { label: say('daily.share'), action: () => share(shared, signal) },
        { label: say('puzzle.another'), action: () => screen.toggleAnother() },
      ],
    };
  }

  /** @type {(change: (cell: string) => void) => (cell: string) => void} */
  const unlessGiven = (change) => (cell) =>
    puzzle.given[cell] && !solving.stored.ended ? screen.tell(say('puzzle.isGiven', { cell })) : change(cell);

  /** @type {PuzzleActions} */
  const actions = {
    cycle: unlessGiven((cell) => solving.cycle(cell)),
    toggle: (mark, cell) => unlessGiven(() => solving.toggle(mark, cell))(cell),
    erase: unlessGiven((cell) => solving.mark('erase', [cell])),
    fill: (mark, cells, gesture) => solving.fill(mark, cells, gesture),
    flood({ kind, name, cells, total, isFull }) {
      if (isFull) solving.fill('water', cells);
      else screen.tell(say(`puzzle.${kind}.notFull`, { line: name, total }));
    },
    undo: () => solving.undo(),
    redo: () => solving.redo(),
    hint: () => (solving.trial ? screen.tell(say('puzzle.pencil.noHint')) : solving.pressHint()),
    stepBack: () => solving.showStep(solving.chainStep - 1),
    skipSteps: () => solving.showStep((solving.hint?.chain.length ?? 0) - 1),
    suppose: () => solving.suppose(),
    keep: () => solving.endTrial('keep'),
    takeBack: () => solving.endTrial('take-back'),
    check: () => solving.pressCheck(),
    goBack: () => solving.goBack(),
    toggleClock: () => changeSettings(store, { clock: !readSettings(store).clock }),
    startOver: () => solving.startOver(),
    async make({ rules, grade }) {
      screen.tell(say('puzzle.making'));
      goTo((await engine.newPuzzle(rules, /** @type {Grade} */ (grade), making.renew())).link);
    },
    openDay: (date) => goTo(`puzzle/${date}`),
  };
  const screen = new PuzzleScreen(stage, view(), engine.puzzleSizes(), actions, signal);
  offerPrinting(app, puzzle, signal);

  watchSight((isInSight) => solving.setInSight(isInSight), signal);
  for (const slot of ['record', 'local/offer', 'settings']) store.watch(slot, () => onChange('elsewhere'), signal);
  // At midnight a puzzle that has been begun stays, under its date, and another gives way to the new day's.
  watchDate(() => {
    if (fragment() === 'puzzle') {
      if (!solving.stored.begun) return app.redirect(say('puzzle.newDay'), 'puzzle');
      replaceFragment(`puzzle/${puzzle.date}`);
    }
    onChange('elsewhere');
  }, signal);
}
