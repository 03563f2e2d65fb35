// The style sheets keep to what iOS 16.4, Chrome 111 and Firefox 111 have.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const folder = new URL('../../site/', import.meta.url);

const tooNew = {
  'a function or selector': /:has\(|color-mix\(|light-dark\(|\b(round|mod|rem)\(|@scope|@starting-style|subgrid/,
  'a nested rule': /^ *[^@\s}][^;{}]*\{[^{}]*\{/m,
  'a mask with no prefixed twin': /(?<!-webkit-mask:[^;]*;\s*)(?<!-)\bmask:/,
};

const sheets = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.css'));

for (const name of sheets) {
  test(`${name} has nothing that the oldest browsers lack`, () => {
    const rules = readFileSync(new URL(name, folder), 'utf8').replace(/\/\*[^]*?\*\//g, '');
    for (const [what, pattern] of Object.entries(tooNew)) assert.equal(rules.match(pattern)?.[0], undefined, what);
  });
}
