// battleship.js answers as it has promised. Never record the answers anew.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine, sample } from '../support/games.js';

/** Each line is a call, its arguments and its answer or refusal. The game is the latest one begun or restored. */
const lines = sample('calls-v2.jsonl').trim().split('\n');

test('battleship.js gives its recorded answers and refusals', () => {
  let game;
  for (const { call, args, ...recorded } of lines.map((line) => JSON.parse(line))) {
    let outcome;
    try {
      const value = engine[call](...args.map((arg) => (arg === '$game' ? game : arg)));
      if (call === 'newGame' || call === 'restore') game = value;
      if (call === 'state') delete value.volley; // A later field, which no released program reads.
      outcome = { value };
    } catch (error) {
      const { message, code, detail } = error;
      outcome = { error: { message, code, detail } };
    }
    assert.deepEqual(outcome, recorded, `${call} ${JSON.stringify(args)}`);
  }
});
