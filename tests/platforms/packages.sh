# shellcheck shell=bash
# What the scripts of this folder share: where tools are kept, and how Debian's packages are installed.

tools=${FOGPOST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fogpost-platforms}
mkdir -p "$tools"

# need PROGRAM PACKAGE...: as root on Debian, installs the packages if the program is missing. Elsewhere, names them.
need() {
  command -v "$1" >/dev/null && return
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "Install $1 first. On Debian, it comes with: ${*:2}" >&2
    exit 1
  fi
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}" >&2
}
