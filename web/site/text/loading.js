// What the page says until the engine runs, and if it cannot.

/**
 * @param {'open' | 'closed' | 'elsewhere'} board Whether Mini's board is the one to come, and fresh.
 * @param {string[]} shots The cells chosen so far.
 * @returns {Headline}
 */
export function loading(board, shots) {
  const cells = shots.join(', ');
  const lines = {
    open: cells ? `${cells} will be fired at in a moment.` : 'Three ships hide here, never side by side.',
    closed: 'Your game will be ready in a moment. No shot is taken until then.',
    elsewhere: '',
  };
  return { title: 'Loading…', line: lines[board] };
}

export const notFired = 'Your shots were not fired: a game from another tab came first.';

/**
 * @param {Partial<LoadFailure>} failure
 * @returns {Headline}
 */
export function loadFailure({ kind, status }) {
  const causes = {
    'no-connection': 'The connection failed before the game had arrived. Check it, then reload.',
    stalled: 'The download has stopped. Check your connection, then reload.',
    refused: `The site did not send the game’s engine (error ${status}). It may be being updated: reload in a minute.`,
    'other-file': 'The site sent something else in place of the game’s engine. Reload in a minute.',
    damaged: 'The game’s engine arrived cut short or damaged. Reload to fetch it again.',
  };
  const line = kind ? causes[kind] : 'The browser could not start the game’s engine. Close other tabs, then reload.';
  return { title: 'The game could not load', line };
}

export const engineFailure = 'Something went wrong in the game’s engine. Your games are saved: reload to go on.';
export const buttons = { ok: 'OK', reload: 'Reload' };
