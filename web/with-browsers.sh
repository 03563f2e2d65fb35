#!/bin/sh
# Runs a command with WebKit's and Firefox's drivers on the PATH and a display for
# WebKit, installing what it can. The tests skip a browser that is still missing, or fail if CI is set.

tools=$(cd .. && pwd)/.tools/geckodriver
PATH=$PATH:$tools/bin

has() { command -v "$1" >/dev/null; }

# Only as root, or in CI where sudo asks for no password.
install() {
  has apt-get || return
  if [ "$(id -u)" = 0 ]; then
    root=env
  elif [ -n "$CI" ] && sudo -n true 2>/dev/null; then
    root='sudo env'
  else
    return
  fi
  echo "Installing $*."
  $root apt-get update -qq && $root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

{ has xvfb-run && has xauth; } || install xvfb xauth
# The package has the second name from Ubuntu 26.04 on.
for package in webkit2gtk-driver webkitgtk-webdriver; do
  has WebKitWebDriver || install "$package"
done
has firefox || has firefox-esr || install firefox-esr
if ! has geckodriver && has micromamba; then
  echo "Installing geckodriver."
  micromamba create -y -q -p "$tools" -c conda-forge geckodriver=0.37.1 >/dev/null
fi

if has xvfb-run && has xauth; then
  exec xvfb-run -a -s '-screen 0 1400x1000x24' "$@"
fi
exec "$@"
