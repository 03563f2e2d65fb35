import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['site/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      // Outside text is only ever written as text.
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  { files: ['*.js', 'test/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
