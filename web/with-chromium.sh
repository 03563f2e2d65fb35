#!/bin/sh
# Runs a command with CHROME naming a Chromium, getting one if there is none.

find_browser() {
  for name in chromium-headless-shell google-chrome google-chrome-stable chromium chromium-browser chrome; do
    command -v "$name" && return
  done
  own=$(node -p "require('@playwright/test').chromium.executablePath()")
  "$own" --version >/dev/null 2>&1 && echo "$own"
}

if [ -n "$CHROME" ]; then
  found=$(command -v "$CHROME") || { echo "CHROME is $CHROME, which is not a program." >&2; exit 1; }
elif ! found=$(find_browser); then
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "No browser found: installing Debian's chromium."
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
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
