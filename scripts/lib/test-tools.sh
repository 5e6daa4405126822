# shellcheck shell=bash
# Finds or installs the linters and browsers. Source this file after tools.sh.

# Clippy, the tests and the examples all use these Cargo features, so that they share their builds.
# shellcheck disable=SC2034 # The scripts that source this file use the variable.
NATIVE_FEATURES=trainer,book-builder,count-builder,embedded-page

clippy() {
  say "clippy $*"
  cargo clippy --locked --quiet --all-targets "$@" -- --deny warnings
}

# Sets up Cargo for the checks of installing. They build the same code five times, so they leave out
# link-time optimisation, which is slow and which scripts/release covers.
use_install_builds() {
  export CARGO_TARGET_DIR=$TARGET/install CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
}

# first_working PROGRAM...: prints the path of the first PROGRAM that runs. Being on PATH is not
# enough, since Ubuntu's browsers may be stubs that only ask for a snap to be installed.
first_working() {
  local program
  for program in "$@"; do
    "$program" --version >/dev/null 2>&1 && command -v "$program" && return
  done
  return 1
}

# apt_install PACKAGE...: installs the first PACKAGE that can be installed. The packages are
# alternatives, since Debian and Ubuntu name some packages differently.
apt_install() {
  local package as_root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2 || return 1
  for package in "$@"; do
    say "Installing $package with apt-get"
    "${as_root[@]}" apt-get install -y -qq "$package" >&2 && return
  done
  return 1
}

# need_browser VARIABLE "PACKAGE..." PROGRAM...: exports VARIABLE as the path of a browser that runs.
need_browser() {
  local variable=$1 packages path
  read -ra packages <<<"$2"
  shift 2
  if [ -n "${!variable:-}" ]; then
    path=$(first_working "${!variable}") || die "$variable is set to ${!variable}, which does not run."
  else
    path=$(first_working "$@" || { apt_install "${packages[@]}" && first_working "$@"; }) ||
      die "No $1 was found, and none could be installed. Install it, or set $variable to the path of its program."
  fi
  export "$variable=$path"
}

need_node() {
  have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && return
  conda_install node "nodejs>=20" || die "Node.js 20 or later is needed, with npm. Install it, and run this again."
}

APPLICATIONS=${APPLICATIONS:-/Applications}

# Chromium's headless shell is preferred, since the tests take half as long in it.
need_chromium() {
  need_browser CHROMIUM "chromium-headless-shell chromium chromium-browser" \
    chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
    {"$APPLICATIONS","$HOME/Applications"}/{"Chromium.app/Contents/MacOS/Chromium","Google Chrome.app/Contents/MacOS/Google Chrome"}
}

need_firefox() {
  need_browser FIREFOX "firefox-esr firefox" firefox firefox-esr \
    {"$APPLICATIONS","$HOME/Applications"}/Firefox.app/Contents/MacOS/firefox
}

# Exports WEBKIT_DRIVER if WebKit's WebDriver and Xvfb are present or can be installed. Without that
# variable the WebKit test is skipped, or fails in CI.
find_webkit() {
  have WebKitWebDriver || apt_install webkit2gtk-driver || return 0
  have xvfb-run || apt_install xvfb || return 0
  have xauth || apt_install xauth || return 0
  WEBKIT_DRIVER=$(command -v WebKitWebDriver)
  export WEBKIT_DRIVER
}

# Exports the path of nginx as NGINX_PROGRAM, since nginx itself reads a variable called NGINX.
# Debian installs nginx in /usr/sbin, which is not on an ordinary user's PATH.
need_nginx() {
  local PATH=$PATH:/usr/sbin
  have nginx || apt_install nginx || die "nginx is needed. Install it, and run this again."
  have openssl || apt_install openssl || die "OpenSSL is needed. Install it, and run this again."
  NGINX_PROGRAM=$(command -v nginx)
  export NGINX_PROGRAM
}

# need_program NAME: installs a program from the conda-forge package of the same name, if it is missing.
need_program() {
  have "$1" || conda_install "$1" "$1" || die "$1 is needed. Install it, or micromamba, and run this again."
}

# conda-forge is tried first, because Debian's package also starts Caddy as a service.
need_caddy() {
  have caddy || conda_install caddy caddy || apt_install caddy || die "Caddy is needed. Install it, and run this again."
}

need_node_packages() {
  need_node
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "Installing the browser tests' packages into tests/browser/node_modules"
    npm ci --prefix tests/browser --loglevel error || die "npm could not install them. Check the network, and run this again."
  fi
}

# python_environment NAME PACKAGE...: installs the packages into a virtual environment $TOOLS/NAME,
# unless they are there already, and puts its programs first on PATH.
python_environment() {
  local home=$TOOLS/$1
  shift
  if [ "$(cat "$home/.complete" 2>/dev/null)" != "$*" ]; then
    say "Installing $* into $home"
    have python3 || apt_install python3-venv || die "Python 3.10 or later is needed. Install it, and run this again."
    python3 -m venv --clear "$home" 2>/dev/null || { apt_install python3-venv && python3 -m venv --clear "$home"; } ||
      die "Python's venv module is needed. Install it, and run this again."
    "$home/bin/pip" install --quiet --disable-pip-version-check "$@" ||
      die "pip could not install them. Check the network, and run this again."
    echo "$*" >"$home/.complete"
  fi
  PATH=$home/bin:$PATH
}

MATURIN="maturin>=1.9.4,<2"
PYTHON_TOOLS=("numpy>=2,<3" "$MATURIN" "pytest>=8,<10")

need_python() {
  python_environment python "${PYTHON_TOOLS[@]}" "mypy>=1.13,<2" "ruff>=0.8,<1"
}

# The packages that ours is tested and measured against take about 2 GB, and need Python 3.11.
need_python_peers() {
  python_environment python-peers "${PYTHON_TOOLS[@]}" \
    "kaggle-environments>=1.33,<2" "pettingzoo>=1.26,<2" pygame "pgx>=2.6,<3" "open_spiel>=2,<3" "bitbully==0.0.79"
}

# build_python_package PROFILE: builds the wheel, and puts its contents on PYTHONPATH and PATH.
# It goes in Cargo's target folder, since every checkout shares the virtual environments.
build_python_package() {
  local folder=$TARGET/python
  rm -rf "$folder"
  maturin build --quiet --locked --manifest-path python/Cargo.toml --out "$folder/wheel" --profile "$1"
  pip install --quiet --disable-pip-version-check --no-deps --target "$folder" "$folder"/wheel/*.whl
  export PYTHONPATH=$folder PATH=$folder/bin:$PATH
}

need_linters() {
  have shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    die "ShellCheck is needed. Install it so that it is on PATH, and run this again."
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt || die "clippy and rustfmt are needed. Add them to your Rust installation."
  fi
}
