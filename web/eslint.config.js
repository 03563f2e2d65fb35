import js from '@eslint/js';
import globals from 'globals';

/** The folders of the site, in rows. A folder imports from the rows below its own, and from those that follow it in `within`. */
const rows = [
  ['puzzle', 'helper', 'friends', 'record'],
  ['play', 'arrange', 'review'],
  ['board', 'shell'],
  ['storage', 'text', 'engine'],
];
const within = { play: ['arrange', 'review'], shell: ['board'], board: ['shell/dom.js'], storage: ['engine'] };

/** Only these may touch the document. The others get only those of a browser's globals that Node has too. */
const drawing = ['site/{board,shell}/*.js', 'site/*/screen.js', 'site/*/*.screen.js'];
const anywhere = { ...globals['shared-node-browser'], localStorage: 'off', navigator: 'off', sessionStorage: 'off' };

function folder(name, row) {
  const allowed = [...(within[name] ?? []), ...rows.slice(row + 1).flat()];
  const pattern = {
    regex: `^\\.\\./(?!(${allowed.join('|')})(/|$))`,
    message: `${name}/ may import ${allowed.join(', ') || 'no other folder'}.`,
  };
  return {
    files: [`site/${name}/*.js`],
    languageOptions: { globals: anywhere },
    rules: {
      'no-restricted-imports': ['error', { patterns: [pattern] }],
      'no-restricted-syntax': [
        'error',
        { selector: 'Program > ExpressionStatement', message: 'Importing a module does nothing.' },
        { selector: 'Program > VariableDeclaration[kind=let]', message: 'State that changes lives in an object.' },
      ],
    },
  };
}

/** Hands ESLint a page's inline module, on the lines that it has in the page. */
const inlineModule = {
  preprocess(page) {
    const [, before, script] = page.match(/(.*<script type="module">)(.*?)<\/script>/s);
    return [{ filename: 'script.js', text: before.replace(/.+/g, '') + script }];
  },
  postprocess: (messages) => messages.flat(),
};

export default [
  { ignores: ['test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['site/**/*.js'],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      // Outside text is only ever written as text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  ...rows.flatMap((names, row) => names.map((name) => folder(name, row))),
  { files: drawing, languageOptions: { globals: globals.browser } },
  { files: ['site/mini.html'], processor: inlineModule },
  { files: ['site/*.js', 'site/mini.html/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['site/boot.js'], languageOptions: { ecmaVersion: 2015, sourceType: 'script' } },
  { files: ['site/choose-language.js'], languageOptions: { ecmaVersion: 2019, sourceType: 'script' } },
  { files: ['site/engine/worker-client.js'], languageOptions: { globals: { Worker: 'readonly' } } },
  {
    files: ['site/engine/worker.js'],
    languageOptions: { globals: globals.worker },
    rules: { 'no-restricted-syntax': 'off' }, // It is a program, not a module to import.
  },
  {
    files: ['*.js', 'test/**/*.js', 'bench/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
