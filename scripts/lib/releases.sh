# shellcheck shell=bash
# Finds earlier releases in git history. Source this file after tools.sh.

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
