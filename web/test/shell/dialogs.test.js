// What the page's dialogs need, though a current browser would not show the lack.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const page = readFileSync(new URL('../../../dist/index.html', import.meta.url), 'utf8');

test('every dialog has a status region, and closes without a form, which Firefox 115 would block', () => {
  const dialogs = page.match(/<dialog[^]*?<\/dialog>/g);
  assert.ok(dialogs.length >= 3);
  for (const dialog of dialogs) {
    assert.match(dialog, /role="status"/);
    assert.match(dialog, /<button[^>]* data-closes/);
    assert.doesNotMatch(dialog, /method="dialog"/);
  }
});
