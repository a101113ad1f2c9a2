# shellcheck shell=bash
# Finds the programs that the tests need, and installs those that are missing.

tools_dir="$PWD/target/tools"
release_1=ef4733b

can_be_root() { [ "$(id -u)" = 0 ] || command -v sudo >/dev/null; }

as_root() {
  can_be_root || fail "there is no sudo, so run this as root and try again: $*"
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  command -v apt-get >/dev/null || fail "there is no apt-get, so install what Debian calls $*, and try again"
  can_be_root || fail "there is no sudo, so run this as root and try again: apt-get install $*"
  echo "Installing $* with apt-get."
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends --no-upgrade "$@"
}

# need_apt PROGRAM..., each from the package of the same name
need_apt() {
  local program
  for program; do command -v "$program" >/dev/null || apt_install "$program"; done
}

# Cargo links with it, and some crates hold C.
need_compiler() {
  cc -E - <<<'#include <stdio.h>' >/dev/null 2>&1 || apt_install gcc libc6-dev
}

# For servers, whose packages would start a service if they were installed. Only missing libraries are installed.
# apt_unpack PACKAGE PROGRAM
apt_unpack() {
  local home="$tools_dir/$1" libraries
  command -v apt-get >/dev/null || fail "there is no apt-get, so install $1, and try again"
  echo "Unpacking $1 from apt into target/tools."
  rm -rf "$home"
  mkdir -p "$home"
  (cd "$home" && { apt-get download -qq "$1" 2>/dev/null || { as_root apt-get update -qq && apt-get download -qq "$1"; }; })
  dpkg-deb --extract "$home"/*.deb "$home/files"
  if [[ "$(ldd "$home/files/$2")" == *"not found"* ]]; then
    mapfile -t libraries < <(dpkg-deb --field "$home"/*.deb Depends | tr , '\n' | awk '$1 ~ /^lib/ { print $1 }')
    apt_install "${libraries[@]}"
  fi
  # Last, so that a run that was cut short leaves no program to be found.
  mv "$home/files/$2" "$home"
}

conda_install() {
  command -v micromamba >/dev/null || fail "this needs $1. Install it, or install micromamba to have it fetched."
  echo "Installing $1 from conda-forge into target/tools."
  micromamba create -q -y -p "$tools_dir/$1" -c conda-forge "$1"
}

# Prints the folder that holds initdb and postgres. Debian keeps it off the PATH.
find_postgres() {
  local dir
  for dir in "${AGGROD_TEST_PG_BIN:-}" "$(dirname "$(command -v initdb || echo /)")" "$(pg_config --bindir 2>/dev/null)" \
    /usr/lib/postgresql/*/bin /usr/pgsql-*/bin /opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin \
    "$tools_dir/postgresql/bin"; do
    if [ -x "$dir/initdb" ] && [ -x "$dir/postgres" ]; then
      echo "$dir"
      return
    fi
  done
  return 1
}

need_postgres() {
  if ! find_postgres >/dev/null; then
    if command -v apt-get >/dev/null; then
      apt_install postgresql
    elif command -v brew >/dev/null; then
      echo "Installing postgresql@17 with Homebrew."
      brew install postgresql@17
    elif command -v micromamba >/dev/null; then
      conda_install postgresql
    fi
  fi
  if ! AGGROD_TEST_PG_BIN="$(find_postgres)"; then
    echo "The tests need Postgres. Install it, or set AGGROD_TEST_PG_BIN to the folder that holds initdb." >&2
    exit 1
  fi
  export AGGROD_TEST_PG_BIN
}

find_server() { PATH="$PATH:/usr/sbin:$tools_dir/$1" command -v "$1"; }

need_pgbouncer() {
  if [ -z "${AGGROD_TEST_PGBOUNCER:-}" ]; then
    if ! find_server pgbouncer >/dev/null; then
      if command -v apt-get >/dev/null; then
        apt_unpack pgbouncer usr/sbin/pgbouncer
      elif command -v brew >/dev/null; then
        brew install pgbouncer
      fi
    fi
    AGGROD_TEST_PGBOUNCER="$(find_server pgbouncer)" ||
      fail "the tests need PgBouncer. Install it, or set AGGROD_TEST_PGBOUNCER to the program."
  fi
  export AGGROD_TEST_PGBOUNCER
}

# Puts a program on the PATH, from conda-forge if need be. `tests/run` must do without this.
need_tool() {
  PATH="$PATH:$tools_dir/$1/bin"
  command -v "$1" >/dev/null || conda_install "$1"
}

# has_node VERSION, or a later one
has_node() { printf 'v%s\n' "$1" | cat - <(node --version 2>/dev/null || echo v0) | sort -C -V; }

# need_node LEAST_VERSION
need_node() {
  if ! command -v node >/dev/null && command -v apt-get >/dev/null; then
    if can_be_root; then as_root apt-get update -qq; fi
    # One that is too old would only hide the one that the user installs next.
    if dpkg --compare-versions "$(apt-cache show --no-all-versions nodejs | sed -n 's/^Version: //p')" ge "$1"; then
      apt_install nodejs npm ca-certificates
    fi
  fi
  has_node "$1" ||
    fail "this needs Node $1 or later first on the PATH, and found $(node --version 2>/dev/null || echo none)." \
      "Install it from https://nodejs.org, or with: sudo snap install node --classic"
  need_apt npm
}

# Installs a folder's npm packages, unless they are newer than its lock file.
need_packages() {
  need_node 18.19
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] || npm --prefix "$1" ci --no-audit --no-fund
}

need_buf() {
  need_packages clients/typescript
  PATH="$PWD/clients/typescript/node_modules/.bin:$PATH"
}

# A Python of the tests' own, with tests/requirements.txt in it.
need_python() {
  local home="$tools_dir/python"
  local wanted=(tests/requirements.txt clients/python/requirements.txt)
  if ! cat "${wanted[@]}" | cmp -s - "$home/requirements.txt"; then
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv ca-certificates
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' || fail "the tests need Python 3.10 or later"
    python3 -m venv "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check -r tests/requirements.txt
    cat "${wanted[@]}" >"$home/requirements.txt"
  fi
  export AGGROD_TEST_PYTHON="$home/bin/python"
}

# It reads rustdoc's JSON, whose format changes with Rust, so a newer Rust may need a newer version.
need_semver_checks() {
  local version=0.51.0 home="$tools_dir/cargo-semver-checks"
  PATH="$home/bin:$PATH"
  if [ "$(cargo-semver-checks --version 2>/dev/null)" != "cargo-semver-checks $version" ]; then
    echo "Building cargo-semver-checks $version into target/tools."
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$home" "cargo-semver-checks@$version"
  fi
}

# It must run: on Ubuntu, `chromium-browser` may be a script that only asks for a snap.
find_chromium() {
  local name
  for name in chromium google-chrome chromium-browser; do
    if "$name" --version >/dev/null 2>&1; then command -v "$name" && return; fi
  done
  return 1
}

# Playwright, and a browser for it.
need_browser() {
  need_packages inspector
  # Debian 12 and Ubuntu 24.04 have Node 18, and this is the last Playwright that runs on it.
  local old=1.61.1
  if ! has_node 20 && ! grep -qF "\"version\": \"$old\"" inspector/node_modules/playwright-core/package.json; then
    npm --prefix inspector install --no-save --no-audit --no-fund "playwright-core@$old"
  fi
  if [ -z "${AGGROD_TEST_CHROMIUM:-}" ]; then
    if ! find_chromium >/dev/null; then
      if ! grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then
        apt_install chromium
      elif [ -S /run/snapd.socket ]; then
        echo "Installing chromium with snap, as Ubuntu has no other."
        as_root snap install chromium
        PATH="$PATH:/snap/bin"
      fi
    fi
    AGGROD_TEST_CHROMIUM="$(find_chromium)" ||
      fail "the tests need Chromium, which Ubuntu has only as a snap. Without snapd, install Google Chrome, or run" \
        "'npx --prefix inspector playwright-core install --with-deps chromium' and set AGGROD_TEST_CHROMIUM to the program."
  fi
  export AGGROD_TEST_CHROMIUM
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Builds the binary of release 1 from the git history, once.
need_old_binary() {
  local home="$tools_dir/release-1"
  if [ ! -x "$home/aggrod" ]; then
    git cat-file -e "$release_1^{commit}" 2>/dev/null ||
      fail "this needs release 1, commit $release_1, in the git history. In a shallow clone, run git fetch --unshallow."
    echo "Building release 1 into target/tools."
    mkdir -p "$home/source"
    git archive "$release_1" | tar -x -C "$home/source"
    cargo build --quiet --locked --manifest-path "$home/source/Cargo.toml" --target-dir "$home/source/target" --bin aggrod
    mv "$home/source/target/debug/aggrod" "$home/aggrod"
    rm -rf "$home/source"
  fi
  export AGGROD_TEST_OLD_BIN="$home/aggrod"
}

# Tests on other people's maps are ignored unless AGGROD_TEST_DATA names a folder with them. docs/testing.md lists them.
find_outside_maps() {
  if [ -z "${AGGROD_TEST_DATA:-}" ] && [ -d ../shared/data/movingai ]; then
    AGGROD_TEST_DATA="$(cd ../shared/data && pwd)"
    export AGGROD_TEST_DATA
  fi
  # shellcheck disable=SC2034 # the callers read it
  test_flags=(${AGGROD_TEST_DATA:+--include-ignored} --skip old_binary::)
}
