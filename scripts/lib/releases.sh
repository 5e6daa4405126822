# shellcheck shell=bash
# Earlier releases, as git history has them. Source it after tools.sh.

# Their commits, oldest first. The upgrade tests start from each.
RELEASES=$(<scripts/lib/releases.txt)
export RELEASES
# A commit's page never changes, so every checkout shares one build of it.
export RELEASE_PAGES=$TOOLS/releases

# has_release COMMIT: succeeds if it is there. In CI it must be.
has_release() {
  git cat-file -e "$1^{commit}" 2>/dev/null && return
  local missing="The release ${1:0:7} is not in this copy's git history"
  [ -z "${CI:-}" ] || die "$missing. Use a full clone, or run git fetch --unshallow."
  say "$missing, so what needs it will be skipped"
  return 1
}
