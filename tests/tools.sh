# shellcheck shell=bash
# Finds the programs that the tests need, and installs those that are missing.

tools_dir="$PWD/target/tools"

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  echo "Installing $* with apt-get."
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

# For servers, whose packages would start a service if they were installed. Only missing libraries are installed.
# apt_unpack PACKAGE PROGRAM
apt_unpack() {
  local home="$tools_dir/$1" libraries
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

# Puts a program on the PATH, from conda-forge if need be.
need_tool() {
  PATH="$PATH:$tools_dir/$1/bin"
  if ! command -v "$1" >/dev/null; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs $1. Install it, or install micromamba to have it fetched." >&2
      exit 1
    fi
    conda_install "$1"
  fi
}

need_node() {
  PATH="$tools_dir/nodejs/bin:$PATH"
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || ! command -v npm >/dev/null; then
    if command -v micromamba >/dev/null; then conda_install nodejs; else apt_install nodejs npm; fi
    hash -r
  fi
}

# Installs a folder's npm packages, unless they are newer than its lock file.
need_packages() {
  need_node
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] || npm --prefix "$1" ci --no-audit --no-fund
}

# A Python of the tests' own, with tests/requirements.txt in it.
need_python() {
  local home="$tools_dir/python"
  local wanted=(tests/requirements.txt clients/python/requirements.txt)
  if ! cat "${wanted[@]}" | cmp -s - "$home/requirements.txt"; then
    python3 -m venv "$home" || { apt_install python3-venv && python3 -m venv "$home"; }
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

need_chromium() {
  if [ -z "${AGGROD_TEST_CHROMIUM:-}" ]; then
    command -v chromium >/dev/null || apt_install chromium
    AGGROD_TEST_CHROMIUM="$(command -v chromium)"
    export AGGROD_TEST_CHROMIUM
  fi
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Tests on other people's maps are ignored unless AGGROD_TEST_DATA names a folder with them. docs/testing.md lists them.
find_outside_maps() {
  if [ -z "${AGGROD_TEST_DATA:-}" ] && [ -d ../shared/data/movingai ]; then
    AGGROD_TEST_DATA="$(cd ../shared/data && pwd)"
    export AGGROD_TEST_DATA
  fi
  # shellcheck disable=SC2034 # the callers read it
  test_flags=(${AGGROD_TEST_DATA:+--include-ignored})
}
