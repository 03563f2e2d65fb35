// The build puts this inside index.html, so that it runs when nothing else can.
// It asks for the wasm, and until main.js takes over it says that the page is loading, or why it cannot.
// It is written for browsers too old for the rest.
(function () {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const stage = element('stage');

  /**
   * The build fills this in with the boot.json of each language, by its code.
   * @type {Record<string, Record<keyof typeof import('./text/en/boot.json'), string>>}
   */
  const languages = JSON.parse('__BOOT_WORDS__');
  const words = languages[document.documentElement.lang] || languages.en;

  /**
   * The build fills this in with the names of its scripts and style sheets.
   * @type {string[]}
   */
  const files = JSON.parse('__FILES__');

  /** Milliseconds until a slow download is told of, and the most that Reload spends fetching files again. */
  const slowTime = 20000;
  const refetchTime = 5000;

  /** Fills in the words of the first screen. */
  function speak() {
    /** @type {(element: Element, attribute: string) => string} */
    const wordsFor = (element, attribute) =>
      /** @type {any} */ (words)[`${element.getAttribute(attribute)}`.split('.')[1]];
    document.querySelectorAll('[data-say^="boot."]').forEach((each) => (each.textContent = wordsFor(each, 'data-say')));
    document
      .querySelectorAll('[data-label^="boot."]')
      .forEach((each) => each.setAttribute('aria-label', wordsFor(each, 'data-label')));
    document.querySelectorAll('.cols i').forEach((label, n) => (label.textContent = words.letters[n]));
    document.querySelectorAll('[role=row]').forEach((row, number) => {
      Array.from(row.children).forEach((cell, n) => cell.setAttribute('aria-label', words.letters[n] + (number + 1)));
    });
  }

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
    return Promise.all(
      files.map((name) =>
        fetch(`__BUILD__/${name}`, { cache: 'reload' }).then(
          (answer) => answer.blob(),
          () => null
        )
      )
    );
  }

  function failToArrive() {
    if (stage.dataset.screen !== 'boot') return;
    fail(words.failed, words.fileMissing);
    if (/(\/|\.html?)$/.test(location.pathname)) fetchAgain();
    else addSlash();
  }

  /** Without the slash at the end of its folder's address, the page looks for its files in the folder above. */
  function addSlash() {
    const folder = `${location.pathname}/`;
    tell(words.failed, words.noSlash.split('{address}').join(folder));
    fetch(folder).then((answer) => {
      if (answer.ok && !answer.redirected) location.replace(folder + location.search + location.hash);
    });
  }

  /** The wasm takes longest, so it waits for no module. main.js reads the answer. */
  function askForEngine() {
    const controller = new AbortController();
    const response = fetch('__BUILD__/battleship.wasm', { signal: controller.signal, priority: 'low' });
    response.catch(() => {}); // main.js tells of it.
    Object.assign(stage, { engineRequest: { response, controller } });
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

  // main.js finds these shots in data-early, in order.
  element('board').addEventListener('click', (event) => {
    const cell = /** @type {Element} */ (event.target).closest('[data-cell]');
    if (!cell || stage.dataset.screen !== 'boot' || cell.classList.contains('aimed')) return;
    cell.classList.add('aimed');
    stage.dataset.early = `${stage.dataset.early || ''} ${cell.getAttribute('data-cell')}`.trim();
    tell(words.loading, words.early);
  });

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
    tell(words.slow, words.slowLine);
    element('reload').hidden = false;
  }, slowTime);

  speak();
  tell(words.loading, '');
  stage.classList.toggle('elsewhere', !/^(#mini)?$/.test(location.hash));
  if (location.protocol === 'file:') {
    fail(words.noServer, words.noServerLine);
  } else if (isTooOld()) {
    fail(words.tooOld, words.tooOldLine);
  } else if (!window.WebAssembly) {
    fail(words.noWasm, words.noWasmLine);
  } else if (Array.from(document.querySelectorAll('link[href^="__BUILD__"][rel=stylesheet]')).some(isMissing)) {
    failToArrive();
  } else {
    askForEngine();
  }
})();
