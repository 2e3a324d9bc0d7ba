# Exit statuses, messages and the locale, for the launcher and the test script.
# shellcheck shell=bash disable=SC2034

readonly FAILED=1 BAD_ARGUMENT=2 NO_VULKAN=3
system=$(uname -sm)

say() {
  printf 'kuiper: %s\n' "$*" >&2
}

# fail STATUS MESSAGE
fail() {
  say "$2"
  exit "$1"
}

has() {
  command -v "$1" >/dev/null
}

# The JVM decodes file names by the locale, and cannot open a non-ASCII one under C or a locale that is not installed.
use_utf8_file_names() {
  if [[ $system == Linux* ]]; then
    case $(locale charmap 2>&1) in ANSI_X3.4-1968 | *ASCII | *locale*) export LC_ALL=C.UTF-8 ;; esac
  fi
}
