// The build puts this inside index.html, so that it runs when nothing else can.
// Until main.js takes over it says that the page is loading, or why it cannot.
// It is written for browsers too old for the rest, and holds its own sentences.
(function () {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const stage = element('stage');

  /**
   * @param {string} title
   * @param {string} line
   */
  function tell(title, line) {
    element('title').textContent = title;
    element('line').textContent = line;
    element('status').textContent = `${title} ${line}`;
  }

  /**
   * @param {string} title
   * @param {string} line
   */
  function fail(title, line) {
    if (stage.dataset.screen !== 'boot') return;
    stage.dataset.screen = 'failed';
    tell(title, line);
    element('reload').hidden = false;
  }

  function failToArrive() {
    fail('The game could not load', 'One of its files did not arrive. Check your connection, then reload.');
  }

  /** @param {Element} link */
  function isMissing(link) {
    try {
      return /** @type {any} */ (link).sheet.cssRules.length === 0;
    } catch (error) {
      return Boolean(error);
    }
  }

  element('reload').addEventListener('click', () => location.reload());
  addEventListener('error', (event) => event.target === document.getElementById('main') && failToArrive(), true);

  tell('Loading…', '');
  stage.classList.toggle('elsewhere', !/^(#mini)?$/.test(location.hash));
  if (location.protocol === 'file:') {
    fail('This page needs a web server', 'Browsers do not run it from a file. Serve its folder, or use “make run”.');
  } else if (Array.from(document.querySelectorAll('link[href^="__BUILD__"][rel=stylesheet]')).some(isMissing)) {
    failToArrive();
  }
})();
