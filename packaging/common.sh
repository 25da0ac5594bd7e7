# shellcheck shell=sh
# Sourced by the scripts that package built binaries. Their arguments are OUT_DIR, then one or more
# of BINARY (built for this machine) or SYSTEM=BINARY, where SYSTEM is such as linux-x64, darwin-arm64
# or win32-x64.

here=$(cd "$(dirname "$0")" && pwd)

fail() {
  echo "$(basename "$0"): $1" >&2
  exit "${2:-1}"
}

[ $# -ge 2 ] || fail "usage: $0 OUT_DIR [SYSTEM=]BINARY..." 2
mkdir -p "$1"
# shellcheck disable=SC2034
out=$(cd "$1" && pwd)
shift
version=$(sed -n 's/^version = "\([^"]*\)".*/\1/p' "$here/../Cargo.toml" | head -n 1)
stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT
cp "$here/../LICENSE" "$stage"

this_system() {
  uname -sm | tr '[:upper:] ' '[:lower:]-' |
    sed -e 's/x86_64/x64/' -e 's/aarch64/arm64/' -e 's/^m[is].*_nt.*-/win32-/'
}

# Copies each binary to FOLDER/SYSTEM/, and lists their operating systems as JSON in $platforms.
stage_binaries() {
  folder=$1
  shift
  platforms=
  for argument in "$@"; do
    case $argument in
      linux-*=* | darwin-*=* | win32-*=*) system=${argument%%=*} binary=${argument#*=} ;;
      *) system=$(this_system) binary=$argument ;;
    esac
    [ -f "$binary" ] || fail "there is no binary at $binary; build one with: cargo build --profile dist"
    case $system in win32-*) name=miyagi.exe ;; *) name=miyagi ;; esac
    mkdir -p "$folder/$system"
    cp "$binary" "$folder/$system/$name"
    chmod 755 "$folder/$system/$name"
    case $platforms in
      *"\"${system%%-*}\""*) ;;
      *) platforms="${platforms:+$platforms, }\"${system%%-*}\"" ;;
    esac
  done
}

# Prints a JSON template with the version and the platforms filled in.
fill() {
  sed -e "s/@VERSION@/$version/" -e "s/\"@PLATFORMS@\"/$platforms/" "$1"
}
