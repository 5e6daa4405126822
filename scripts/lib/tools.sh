# shellcheck shell=bash
# Finds or installs the tools that the page needs. Source it from the repository's root.
# What it installs goes to a cache outside the checkout, and is used from there next time.

TOOLS=${CONNECT_FOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/connect-four}
CONDA_RUST=1.96.0
TRUNK=0.21.14
WASM=wasm32-unknown-unknown
# Where Cargo leaves what it builds.
# shellcheck disable=SC2034 # For the scripts that source this.
TARGET=${CARGO_TARGET_DIR:-$PWD/target}

# By convention any value but an empty one turns colour off. Trunk takes only "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { echo "==> $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
die() {
  echo "error: $*" >&2
  exit 1
}

# conda_install NAME PACKAGE...: installs once into $TOOLS/NAME, and puts that on PATH.
conda_install() {
  local prefix=$TOOLS/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    have micromamba || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  if [ ! -e "$TOOLS/rust-$CONDA_RUST/.complete" ] && have rustup; then
    say "Adding Rust's $WASM target with rustup"
    rustup target add $WASM && has_wasm_target && return
  fi
  conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" ||
    die "Rust with the $WASM target is needed. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

# Trunk's locked libdeflate-sys asks for a target attribute that GCC 16 dropped, unless this is defined.
trunk_cflags() {
  echo '__attribute__((target("no-evex512"))) void probe(void) {}' |
    "${CC:-cc}" -x c -c -o /dev/null - 2>/dev/null || echo -D__EVEX512__
}

need_trunk() {
  PATH=$PATH:$TOOLS/trunk-built/bin
  [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]] && return
  conda_install "trunk-$TRUNK" "trunk=$TRUNK" && return
  PATH=$TOOLS/trunk-built/bin:$PATH
  [ -x "$TOOLS/trunk-built/bin/trunk" ] && return
  say "Building Trunk $TRUNK into $TOOLS/trunk-built (several minutes, once)"
  CFLAGS="${CFLAGS:-} $(trunk_cflags)" cargo install trunk --version $TRUNK --locked --debug --root "$TOOLS/trunk-built" ||
    die "Trunk could not be built. Install version $TRUNK by hand (https://trunkrs.dev), and run this again."
}

# Its version must be exactly that of the library in Cargo.lock.
need_wasm_bindgen() {
  local version root
  version=$(sed -n '/^name = "wasm-bindgen"\r*$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  root=$TOOLS/wasm-bindgen-$version
  PATH=$root/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Building wasm-bindgen $version into $root (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen --debug --root "$root" ||
    die "wasm-bindgen could not be built. It needs a C compiler and access to the crate registry."
  hash -r
}

need_page_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  cargo fetch --locked || die "The crates could not be fetched. Check the network, and run this again."
  # Everything is in place, so Trunk has nothing to download.
  export TRUNK_OFFLINE=true TRUNK_SKIP_VERSION_CHECK=true
}
