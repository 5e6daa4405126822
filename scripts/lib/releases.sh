# shellcheck shell=bash
# Helps to make a release, and finds earlier ones in git history. Source this file after tools.sh.

# Prints the version of this checkout, such as 1.0.0.
this_version() { sed -n '/^\[workspace.package\]/,/^$/s/^version = "\(.*\)"$/\1/p' Cargo.toml; }

# macOS has shasum in place of sha256sum.
sha256() { if have sha256sum; then sha256sum "$@"; else shasum --algorithm 256 "$@"; fi; }

# The commits of the releases, oldest first. The upgrade tests upgrade from each of these releases.
RELEASES=$(<scripts/lib/releases.txt)
export RELEASES
# The folder of each release's built page. A release never changes, so all checkouts share the folder.
export RELEASE_PAGES=$TOOLS/releases

# has_release COMMIT: succeeds if git history has that commit. In CI, a missing commit is fatal.
has_release() {
  git cat-file -e "$1^{commit}" 2>/dev/null && return
  local missing="The release ${1:0:7} is not in this copy's git history"
  [ -z "${CI:-}" ] || die "$missing. Use a full clone, or run git fetch --unshallow."
  say "$missing, so what needs it will be skipped"
  return 1
}
