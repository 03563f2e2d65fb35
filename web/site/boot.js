// The build puts this inside index.html, so that it runs when nothing else can.
// Until main.js is ready it keeps the last click, and reports what failed.
{
  const root = document.documentElement;
  const loading = () => root.dataset.screen === 'loading';
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} title @param {string} line */
  const tell = (title, line) => {
    element('title').textContent = title;
    element('line').textContent = line;
    element('status').textContent = `${title} ${line}`;
  };

  /** @param {Event} event */
  const keep = (event) => {
    const cell = /** @type {HTMLElement} */ (event.target).closest('[data-cell]');
    if (!loading() || !cell || (event instanceof KeyboardEvent && event.key !== 'Enter' && event.key !== ' ')) return;
    root.dataset.pending = cell.getAttribute('data-cell') ?? '';
    tell('Loading…', `Your shot at ${root.dataset.pending} will be fired in a moment.`);
  };

  /** @param {Event} [event] */
  const fail = (event) => {
    if (!loading()) return;
    root.dataset.screen = 'failed';
    const cause = event instanceof ErrorEvent ? event.error?.message : 'One of its files did not arrive';
    tell('The game could not load', `${cause}. Check your connection, then reload.`);
    element('reload').hidden = false;
    element('reload').onclick = () => location.reload();
  };

  if (location.protocol === 'file:') {
    root.dataset.screen = 'failed';
    tell('This page needs a web server', 'Browsers do not run it from a file. Serve its folder, or use “make run”.');
  } else {
    root.dataset.screen = 'loading';
    const elsewhere = root.classList.toggle('elsewhere', !/^(#mini)?$/.test(location.hash));
    tell('Loading…', elsewhere ? '' : 'Three ships hide here, never side by side.');
    // The style sheets have had their turn by now, and each sets one of these.
    if (['--paper', '--frame'].some((name) => !getComputedStyle(element('board')).getPropertyValue(name))) fail();
  }
  addEventListener('click', keep);
  addEventListener('keydown', keep);
  addEventListener('submit', (event) => loading() && event.preventDefault());
  addEventListener('error', fail, true);
}
