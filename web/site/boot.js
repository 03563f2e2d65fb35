// The build puts this inside index.html, so that it runs when nothing else can.
// Until main.js takes over it says that the page is loading, or why it cannot.
// It is written for browsers too old for the rest, and holds its own sentences.
(function () {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const stage = element('stage');

  /** Milliseconds until a slow download is told of, and the most that Reload spends fetching files again. */
  const patience = 20000;
  const refetchTime = 5000;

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

  /** Fetches the page's files past the browser's cache, which may have kept a bad answer for hours. */
  function fetchAgain() {
    const links = Array.from(document.querySelectorAll('[href^="__BUILD__"], [src^="__BUILD__"]'));
    const addresses = links.map((link) => link.getAttribute('href') || link.getAttribute('src') || '');
    return Promise.all(
      addresses.map((address) =>
        fetch(address, { cache: 'reload' }).then(
          (answer) => answer.blob(),
          () => null
        )
      )
    );
  }

  function failToArrive() {
    if (stage.dataset.screen !== 'boot') return;
    fail('The game could not load', 'One of its files did not arrive whole. Reload, now or in a minute.');
    if (/(\/|\.html?)$/.test(location.pathname)) fetchAgain();
    else addSlash();
  }

  /** Without the slash at the end of its folder's address, the page looks for its files in the folder above. */
  function addSlash() {
    const folder = `${location.pathname}/`;
    tell('The game could not load', `Its address must end in a slash, or in /index.html: ${folder}`);
    fetch(folder).then((answer) => {
      if (answer.ok && !answer.redirected) location.replace(folder + location.search + location.hash);
    });
  }

  function isTooOld() {
    const hasStyles = window.CSS && CSS.supports('container-type', 'size') && CSS.supports('height', '1dvh');
    return !hasStyles || !window.HTMLDialogElement || !Object.hasOwn;
  }

  /** @param {Element} link */
  function isMissing(link) {
    try {
      return /** @type {any} */ (link).sheet.cssRules.length === 0;
    } catch (error) {
      return Boolean(error);
    }
  }

  element('reload').addEventListener('click', () => {
    const reload = () => location.reload();
    setTimeout(reload, refetchTime);
    fetchAgain().then(reload);
  });

  // What a host or an extension adds to the page may fail too, and is no matter.
  addEventListener(
    'error',
    (event) => {
      const inOurScript = (event.filename || '').includes('/__BUILD__/');
      if (inOurScript || event.target === document.getElementById('main')) failToArrive();
    },
    true
  );

  setTimeout(() => {
    if (stage.dataset.screen !== 'boot') return;
    tell('Still loading…', 'The download is slow, or has stopped. You can wait, or check your connection and reload.');
    element('reload').hidden = false;
  }, patience);

  tell('Loading…', '');
  stage.classList.toggle('elsewhere', !/^(#mini)?$/.test(location.hash));
  if (location.protocol === 'file:') {
    fail('This page needs a web server', 'Browsers do not run it from a file. Serve its folder, or use “make run”.');
  } else if (isTooOld()) {
    fail(
      'This browser is too old',
      'Battleship needs iOS 16.4, Chrome 111, Firefox 111 or later. Update this browser, or use another.'
    );
  } else if (!window.WebAssembly) {
    fail(
      'WebAssembly is turned off',
      'The game needs it. Allow it for this site: on an iPhone or a Mac, Lockdown Mode turns it off.'
    );
  } else if (Array.from(document.querySelectorAll('link[href^="__BUILD__"][rel=stylesheet]')).some(isMissing)) {
    failToArrive();
  }
})();
