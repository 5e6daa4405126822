# shellcheck shell=bash
# Finds or installs the linters and browsers. Source it after tools.sh.

# need_program DEBIAN_PACKAGE NAME...: prints the path of the first NAME, installing it if none is found.
need_program() {
  local package=$1 name as_root=()
  shift
  for name in "$@"; do
    command -v "$name" && return
  done
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  have apt-get || die "$1 is needed. Install it so that it is on PATH, and run this again."
  say "Installing $package with apt-get"
  { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package"; } >&2 ||
    die "$package could not be installed. Install it by hand, and run this again."
  command -v "$1"
}

need_node() {
  have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && return
  conda_install node "nodejs>=20" || die "Node.js 20 or later is needed, with npm. Install it, and run this again."
}

need_browsers() {
  CHROMIUM=${CHROMIUM:-$(need_program chromium chromium chromium-browser google-chrome)}
  FIREFOX=${FIREFOX:-$(need_program firefox-esr firefox-esr firefox)}
  export CHROMIUM FIREFOX
}

need_node_packages() {
  need_node
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "Installing the browser tests' packages into tests/browser/node_modules"
    npm ci --prefix tests/browser --loglevel error || die "npm could not install them. Check the network, and run this again."
  fi
}

need_linters() {
  need_program shellcheck shellcheck >/dev/null
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt || die "clippy and rustfmt are needed. Add them to your Rust installation."
  fi
}
