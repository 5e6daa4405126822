# shellcheck shell=bash
# The last release, as git history has it. Source it after tools.sh.

LAST_RELEASE=93fe6572138850f1711e9d1d648a97b12c673140

# Succeeds if it is there. In CI it must be.
has_last_release() {
  git cat-file -e "$LAST_RELEASE^{commit}" 2>/dev/null && return
  local missing="The last release, commit ${LAST_RELEASE:0:7}, is not in this copy's git history"
  [ -z "${CI:-}" ] || die "$missing. Use a full clone, or run git fetch --unshallow."
  say "$missing, so what needs it will be skipped"
  return 1
}
