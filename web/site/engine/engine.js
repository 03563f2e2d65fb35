// The engine as this page uses it. A game is its save, and a move returns the
// next one. Unlike battleship.js, these calls may change in any release.
import { oddsCall, stateOf } from './bridge.js';

/**
 * @param {Call} call Answers at once.
 * @param {Count} count Answers later, and only if its signal has not aborted.
 */
export function createEngine(call, count) {
  /** @type {Map<string, Rules>} */
  const described = new Map();

  /** @type {(name: string) => Rules} */
  const rules = (name) => {
    const description = described.get(name) ?? call('describe', name);
    described.set(name, description);
    return description;
  };

  return {
    /** @type {(options?: GameOptions) => string} */
    newGame: (options = {}) => call('newGame', ...Object.entries(options).flat()),
    /** @type {(save: string, cell: string) => string} */
    shoot: (save, cell) => call('shoot', save, cell).save,
    /** @type {(save: string) => number} */
    ships: (save) => call('ships', save),
    /** @type {(save: string) => string} */
    display: (save) => call('display', save),
    /** @type {(save: string) => State} */
    state: (save) => stateOf(call, save),

    rules,
    /** @type {() => Rules[]} */
    presets: () => call('presets').map(rules),
    /** @type {(level: string) => string} */
    checkLevel: (level) => call('level', level),
    /** @type {(rules: string, text: string) => string} */
    tidyCell: (rules, text) => call('cell', rules, text),
    /** @type {(rules: string, text: string) => string} */
    checkFleet: (rules, text) => call('checkFleet', rules, text),
    /** @type {(rules: string, ship: string) => string[]} */
    zone: (rules, ship) => call('zone', rules, ship),
    /** @type {(rules: string, fleet: string, on: string, by: Offset) => string} */
    moveShip: (rules, fleet, on, [rows, cols]) => call('move', rules, fleet, on, `${rows}`, `${cols}`),
    /** @type {(rules: string, fleet: string, on: string) => string} */
    turnShip: (rules, fleet, on) => call('turn', rules, fleet, on),

    /** @type {(date: string) => { rules: string, fleet: string }} */
    daily: (date) => call('daily', ...date.split('-')),
    /** @type {(rules: string, fleet: string, score: number) => string} */
    challengeCode: (rules, fleet, score) => call('challenge', rules, fleet, `${score}`),
    /** @type {(text: string) => Challenge} */
    readChallenge(text) {
      const challenge = call('readChallenge', text);
      // The code names the link's game, so it must be the same however the link was pasted.
      return {
        ...challenge,
        code: text
          .normalize('NFKC')
          .replace(/[\p{Cf}\p{Mn}]/gu, '')
          .toLowerCase()
          .match(/[a-z\d]+/)?.[0],
      };
    },
    /** @type {(rules: string, lines: string[]) => Marks} */
    readNotes: (rules, lines) => call('notes', rules, ...lines),
    /** @type {(rules: string, lines: string[], typed: string) => Entry} */
    enter: (rules, lines, typed) => call('enter', rules, typed, ...lines),
    /** @type {(steps: Step[]) => Summary} */
    summarize: (steps) => call('summarize', ...steps.flatMap(grade)),

    /** @type {(position: Position, signal: AbortSignal) => Promise<Odds>} */
    odds: (position, signal) => count(oddsCall(position), signal),
    /** @type {(save: string, seed: string, signal: AbortSignal) => Promise<string>} */
    reply: async (save, seed, signal) => (await count(['reply', save, seed], signal)).save,
    /** @type {(save: string, signal: AbortSignal) => Promise<string>} */
    autoplay: async (save, signal) => (await count(['autoplay', save], signal)).save,
    /** @type {(save: string, n: number, signal: AbortSignal) => Promise<Step>} */
    step: (save, n, signal) => count(['step', save, `${n}`], signal),
    /** @type {(rules: string, signal: AbortSignal) => Promise<string>} */
    randomFleet: (rules, signal) => count(['randomFleet', rules], signal),
    /** @type {(rules: string, lines: string[], signal: AbortSignal) => Promise<Marks & { odds: Odds }>} */
    advise: (rules, lines, signal) => count(['advise', rules, ...lines], signal),
    /**
     * Resolves to the name of some rules, if their fleet fits.
     * @type {(parts: RulesParts, signal: AbortSignal) => Promise<string>}
     */
    async checkRules({ cols, rows, lengths, touch, turn }, signal) {
      return (await count(['describe', `${cols}x${rows}/${lengths.join('-')}/${touch}/${turn}`], signal)).name;
    },
  };
}

/**
 * A step's two chances in millionths, and whether it hit and was sound.
 * @param {Step} step
 */
function grade({ chance, likeliest, hit, sound }) {
  return [chance * 1e6, likeliest * 1e6, Number(hit), Number(sound)].map((n) => n.toFixed());
}

/**
 * Whether a save has any shot in it, which the page must know before the
 * engine runs. The shots are a save's last part but one.
 * @param {string} save
 */
export function hasShots(save) {
  return save.split(':').at(-2) !== '';
}

/**
 * Whether the engine refused a save or a link only because a later release wrote it.
 * @param {Refusal} refusal
 */
export function isFromLater({ detail }) {
  return detail.includes('from a newer version');
}
