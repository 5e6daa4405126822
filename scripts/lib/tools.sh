# shellcheck shell=bash
# Finds or installs the tools that the page needs. Source this file from the repository's root.
# Tools are installed into a cache outside the checkout, and are used from there next time.

TOOLS=${CONNECT_FOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/connect-four}
CONDA_RUST=1.96.0
TRUNK=0.21.14
WASM=wasm32-unknown-unknown
# Cargo's target folder, where builds go.
# shellcheck disable=SC2034 # The scripts that source this file use the variable.
TARGET=${CARGO_TARGET_DIR:-$PWD/target}

# By convention any non-empty NO_COLOR turns colour off, but Trunk accepts only "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { echo "==> $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
die() {
  echo "error: $*" >&2
  exit 1
}

# conda_install NAME PACKAGE...: installs the packages from conda-forge into $TOOLS/NAME, unless
# they are there already, and puts their programs first on PATH.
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

# has_rust_target TARGET: succeeds if rustc has the standard library for TARGET.
has_rust_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]
}

need_rust() {
  has_rust_target $WASM && return
  if [ ! -e "$TOOLS/rust-$CONDA_RUST/.complete" ] && have rustup; then
    say "Adding Rust's $WASM target with rustup"
    rustup target add $WASM && has_rust_target $WASM && return
  fi
  conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" ||
    die "Rust with the $WASM target is needed. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

# Prints the C flags that Trunk needs to build with this compiler. Trunk's version of libdeflate-sys
# uses a target attribute that GCC 16 dropped, unless __EVEX512__ is defined.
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

# The wasm-bindgen program must have exactly the version of the wasm-bindgen crate in Cargo.lock.
need_wasm_bindgen() {
  local version root
  version=$(sed -n '/^name = "wasm-bindgen"\r*$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  root=$TOOLS/wasm-bindgen-$version
  PATH=$root/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Building wasm-bindgen $version into $root (a few minutes, once)"
  local install=(env CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version"
    --no-default-features --bin wasm-bindgen --debug --root "$root")
  # A mirror of crates.io may lack a version that wasm-bindgen-cli's lock file names.
  "${install[@]}" --locked || { say "Trying again without --locked" && "${install[@]}"; } ||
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
