// The engine as this page uses it. A game is its save, and a move returns the
// next one. Unlike battleship.js, these calls may change in any release.
import { newGameCall, oddsCall, stateOf } from './bridge.js';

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

  /** @type {Map<string, Duel>} */
  const duels = new Map();

  /** @type {(text: string) => Duel} */
  const readDuel = (text) => {
    const duel = duels.get(text) ?? duelOf(call('readDuel', text));
    duels.set(text, duel);
    return duel;
  };

  return {
    /** @type {(options?: GameOptions) => string} */
    newGame: (options = {}) => call(...newGameCall(options)),
    /** @type {(save: string, cell: string) => string} */
    shoot: (save, cell) => call('shoot', save, cell).save,
    /** @type {(save: string) => number} */
    ships: (save) => call('ships', save),
    /** @type {(save: string) => string} */
    display: (save) => call('display', save),
    /** @type {(save: string) => State} */
    state: (save) => stateOf(call, save),
    /**
     * The second seat's shots, as a solo game.
     * @type {(save: string) => string}
     */
    second: (save) => call('second', save),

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
    /** @type {(challenge: Dare) => string} */
    challengeCode: ({ rules, fleet, score, help, answer = 0, answerHelp = {} }) =>
      call('challenge', rules, fleet, `${score}`, packHelp(help), `${answer}`, packHelp(answerHelp)),
    /** @type {(text: string) => Challenge} */
    readChallenge(text) {
      const { help, answerHelp, ...challenge } = call('readChallenge', text);
      // A link names its game, so it must be the same however it was pasted.
      const plain = text.normalize('NFKC').replace(/[\p{Cf}\p{Mn}]/gu, '');
      const [link = ''] = plain.toLowerCase().match(/[a-z\d]+/) ?? [];
      const code = link.replace(/^c3.{13}/, ''); // Version 3 ends with the code of an earlier one.
      return { ...challenge, link, code, help: unpackHelp(help), answerHelp: unpackHelp(answerHelp) };
    },
    /** @type {(name: string) => string} */
    tidyName: (name) => call('name', name),
    /** @type {(host: { rules: string, fleet: string, name: string }) => string} */
    invite: ({ rules, fleet, name }) => call('invite', rules, fleet, name),
    /**
     * The link that follows a finished game: the reply to an invitation, or the result of a reply.
     * @type {(code: string, game: StoredGame) => string}
     */
    answerDuel: (code, game) => call('answerDuel', game.save, code, packHelp(game), game.name ?? '', game.fleet ?? ''),
    readDuel,

    /** @type {(rules: string, lines: string[]) => Marks} */
    readNotes: (rules, lines) => call('notes', rules, ...lines),
    /** @type {(rules: string, lines: string[], typed: string) => Entry} */
    enter: (rules, lines, typed) => call('enter', rules, typed, ...lines),
    /** @type {(steps: Step[]) => Summary} */
    summarize: (steps) => call('summarize', `${steps.filter(({ hit }) => hit).length}`, ...steps.flatMap(inMillionths)),
    /** @type {(rules: string, fleet: string) => FleetGrade | null} */
    gradeFleet: (rules, fleet) => call('gradeFleet', rules, fleet),
    /** @type {(rules: string, pastFleets: string[]) => string[]} */
    habits: (rules, pastFleets) => call('habits', rules, ...pastFleets),

    /** @type {(position: Position, signal: AbortSignal) => Promise<Odds>} */
    odds: (position, signal) => count(oddsCall(position), signal),
    /** @type {(save: string, seed: string, signal: AbortSignal) => Promise<string>} */
    reply: async (save, seed, signal) => (await count(['reply', save, seed], signal)).save,
    /** @type {(save: string, signal: AbortSignal) => Promise<string>} */
    autoplay: async (save, signal) => (await count(['autoplay', save], signal)).save,
    /** @type {(save: string, n: number, signal: AbortSignal) => Promise<Step>} */
    step: (save, n, signal) => count(['step', save, `${n}`], signal),
    /**
     * A step as it would have been with a shot at another cell.
     * @type {(save: string, n: number, cell: string, signal: AbortSignal) => Promise<Step>}
     */
    retry: (save, n, cell, signal) => count(['step', save, `${n}`, cell], signal),
    /** @type {DrawFleet} */
    randomFleet: (rules, signal) => count(['randomFleet', rules], signal),
    /** @type {DrawFleet} */
    expertFleet: (rules, signal) => count(['expertFleet', rules], signal),
    /** @type {DrawFleet} */
    hideWell: (rules, signal) => count(['hideWell', rules], signal),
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

/** The kinds of help, in the order of the engine's bits for them. */
const helps = /** @type {const} */ (['usedOdds', 'usedHint', 'usedGrid']);

/** @type {(help: Help) => string} */
const packHelp = (help) => `${helps.reduce((bits, name, i) => bits | (help[name] ? 1 << i : 0), 0)}`;

/** @type {(bits: number) => Help} */
const unpackHelp = (bits) => Object.fromEntries(helps.map((name, i) => [name, (bits & (1 << i)) > 0]));

/**
 * @param {any} answer The engine's.
 * @returns {Duel}
 */
function duelOf({ links, host, guest, ...duel }) {
  const [invitation, reply = '', result = ''] = links;
  const players = { host: { ...host, help: unpackHelp(host.help) }, guest: { ...guest, help: unpackHelp(guest.help) } };
  return { ...duel, ...players, invitation, reply, result, code: links.at(-1) };
}

/** @type {(step: Step) => string[]} */
const inMillionths = ({ chance, par, cost }) => [chance, par, cost].map((n) => (n * 1e6).toFixed());

/**
 * Whether a save has any shot in it, which the page must know before the
 * engine runs. The shots are a save's last part but one.
 * @param {string} save
 */
export function hasShots(save) {
  return save.split(':').at(-2) !== '';
}

/**
 * The fleet that the first seat fires at, which a state tells only once the game is over.
 * @param {string} save
 */
export function enemyFleetOf(save) {
  return save.split(':')[3];
}

/**
 * The first seat's own fleet, which between friends a state tells only once the game is over.
 * @param {string} save
 */
export function ownFleetOf(save) {
  return save.split(':')[4].replaceAll(',', ' ');
}

/**
 * Whether the engine refused a save or a link only because a later release wrote it.
 * @param {Refusal} refusal
 */
export function isFromLater({ detail }) {
  return detail.includes('from a newer version');
}
