// The build puts this in the head of index.html, so that no other language shows first, even as the title.
// A browser too old to run it is left with English.
(function () {
  /**
   * The build fills this in with the game's name in each language, by its code.
   * @type {Record<string, string>}
   */
  const names = JSON.parse('__GAME_NAMES__');

  /** The choice under More. This reads the slot `settings` before storage/ can. */
  function chosen() {
    try {
      const key = `battleship2:${new URL('.', location.href).pathname}:settings`;
      return JSON.parse(localStorage.getItem(key) || '{}').language;
    } catch {
      return ''; // Storage is blocked, or the slot is damaged.
    }
  }

  const asked = [new URLSearchParams(location.search).get('lang'), chosen()].concat(navigator.languages);
  const codes = asked.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
  const language = codes.find((code) => Object.keys(names).indexOf(code) >= 0) || 'en';
  document.documentElement.lang = language;
  document.title = names[language];
  const manifest = /** @type {HTMLLinkElement} */ (document.getElementById('manifest'));
  manifest.href = `manifest.${language}.webmanifest`;

  const catalogue = document.head.appendChild(document.createElement('link'));
  catalogue.rel = 'modulepreload';
  catalogue.href = `__BUILD__/text/${language}.js`;
})();
