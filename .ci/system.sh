#!/bin/sh
# Installs one system requirement if it is missing: system.sh python PYTHON | pango PYTHON | npm | pandoc | epubcheck | emoji | browser | driver PYTHON | webkit
set -eu

need=$1
python=${2:-}

case $need in
python)
  what="Python 3.11 or later, with venv" apt="python3 python3-venv ca-certificates" brew="python"
  present() { "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))'; }
  ;;
pango)
  what="Pango and HarfBuzz, which lay out the PDFs" brew="pango"
  apt="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
  present() {
    if [ "$(uname)" = Linux ]; then
      "$python" -c 'import ctypes; [ctypes.CDLL(f"lib{name}.so.0") for name in ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset")]'
    else
      "$python" -c 'import weasyprint'
    fi
  }
  ;;
npm)
  what="npm, which fetches Python for the browser" apt="npm" brew="node"
  present() { command -v npm; }
  ;;
pandoc)
  what="pandoc, which reads manuscripts from word processors" apt="pandoc" brew="pandoc"
  present() { command -v pandoc; }
  ;;
epubcheck)
  what="EPUBCheck, which the tests give each e-book to" apt="epubcheck" brew="epubcheck"
  present() { command -v epubcheck; }
  ;;
emoji)
  what="Noto Color Emoji, which a test prints with" apt="fonts-noto-color-emoji fontconfig" brew="--cask font-noto-color-emoji"
  present() { [ -n "$(fc-list 'Noto Color Emoji')" ]; }
  ;;
browser)
  # Its headless shell, where apt has one, opens a page in half the time.
  what="Chromium or Chrome, which the tests drive" apt="^chromium(-headless-shell)?$" brew="--cask google-chrome"
  present() {
    command -v chromium || command -v chromium-browser || command -v google-chrome ||
      [ -d "/Applications/Google Chrome.app" ]
  }
  ;;
driver)
  what="libatomic, which Playwright needs to drive the browser" apt="libatomic1" brew=""
  present() { [ "$(uname)" != Linux ] || "$python" -c 'import ctypes; ctypes.CDLL("libatomic.so.1")'; }
  ;;
webkit)
  what="WebKitGTK's driver, and a screen to run it on" apt="webkit2gtk-driver xvfb xauth dbus-x11" brew=""
  present() { command -v WebKitWebDriver && command -v xvfb-run && command -v dbus-run-session; }
  ;;
esac

if present >/dev/null 2>&1; then exit 0; fi

if command -v apt-get >/dev/null; then
  echo "Installing $what: apt-get install $apt"
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root apt-get update -qq || echo "Some package lists could not be updated; trying with the others."
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $apt >/dev/null
elif [ -n "$brew" ] && command -v brew >/dev/null; then
  echo "Installing $what: brew install $brew"
  brew install $brew
fi

if ! present >/dev/null 2>&1; then
  echo "Missing: $what. Install it (on Debian: $apt), then run make again." >&2
  [ "$need" != python ] || echo "To use another Python: make PYTHON=python3.12" >&2
  exit 1
fi
