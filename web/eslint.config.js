import js from '@eslint/js';
import globals from 'globals';

/** The folders of the site, and those that each may import. None points back. */
const layers = {
  engine: [],
  state: ['engine'],
  text: [],
  ui: ['text'],
  modes: ['ui', 'text', 'state', 'engine'],
};

/** Only ui/ may touch the document, so the other folders get only these of a browser's globals. */
const anywhere = { ...globals['shared-node-browser'], localStorage: 'off', navigator: 'off', sessionStorage: 'off' };

function layer([name, allowed]) {
  const barred = Object.keys(layers).filter((other) => other !== name && !allowed.includes(other));
  const pattern = {
    regex: `\\.\\./(${[...barred.map((folder) => `${folder}/`), 'main\\.js', 'battleship\\.js'].join('|')})`,
    message: `${name}/ may import ${allowed.join(', ') || 'no other folder'}.`,
  };
  return {
    files: [`site/${name}/**/*.js`],
    languageOptions: { globals: name === 'ui' ? globals.browser : anywhere },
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
  ...Object.entries(layers).map(layer),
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
