#!/bin/sh
# Runs a command with CHROME naming a Chromium, getting one if there is none.

# A browser must say its version: Ubuntu's chromium-browser may be a stub that only asks for a snap.
find_browser() {
  for name in chromium-headless-shell google-chrome google-chrome-stable chromium chromium-browser chrome \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' \
    '/Applications/Chromium.app/Contents/MacOS/Chromium' \
    "$(node -p "require('@playwright/test').chromium.executablePath()")"; do
    "$name" --version 2>/dev/null | grep -q 'Chrom.* [0-9]' && command -v "$name" && return
  done
  return 1
}

if [ -n "$CHROME" ]; then
  found=$(command -v "$CHROME") || { echo "CHROME is $CHROME, which is not a program." >&2; exit 1; }
elif ! found=$(find_browser); then
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "No browser found: installing Debian's Chromium."
    export DEBIAN_FRONTEND=noninteractive
    # The headless shell runs the tests in half the time.
    apt-get update -qq && apt-get install -y -qq chromium-headless-shell >/dev/null
  fi
  if ! found=$(find_browser); then
    echo "No browser found: downloading Playwright's Chromium."
    npx playwright install --no-shell chromium
    found=$(find_browser)
  fi
fi

if [ -z "$found" ]; then
  echo "The browser tests were skipped: there is no Chromium. Install one, or set CHROME." >&2
  [ -z "$CI" ]
  exit
fi
CHROME=$found exec "$@"
