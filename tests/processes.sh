# shellcheck shell=bash
# For the scripts that run a deployment's containers as plain processes. All that they start ends with the script.

# shellcheck source=tests/tools.sh
. tests/tools.sh

tmp="$(mktemp -d)"
mkdir "$tmp/bin" "$tmp/logs" "$tmp/pids"
pg_port=0

clean_up() {
  local status=$? file
  set +e
  for file in "$tmp"/pids/*; do
    if [ -f "$file" ]; then { kill -KILL "$(<"$file")"; wait "$(<"$file")"; } 2>/dev/null; fi
  done
  if [ -f "$tmp/pg/data/postmaster.pid" ]; then as_postgres pg_ctl -s -D data -m immediate stop; fi
  if [ "$status" != 0 ]; then tail -n 10 "$tmp/pg/log" "$tmp"/logs/* 2>/dev/null | cat >&2; fi
  rm -rf "$tmp"
}
trap clean_up EXIT

# [patience=SECONDS] wait_for WHAT COMMAND...
wait_for() {
  local deadline=$((SECONDS + ${patience:-30}))
  until "${@:2}"; do
    [ "$SECONDS" -lt "$deadline" ] || fail "waited ${patience:-30} s for $1"
    sleep 0.1
  done
}

# For what cannot take port 0. It is below those that the kernel hands out.
any_port() { echo $((20000 + RANDOM % 10000)); }

# Writes fullchain.pem and privkey.pem, for 127.0.0.1.
make_certificate() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=aggrod \
    -addext subjectAltName=IP:127.0.0.1 -out "$tmp/fullchain.pem" -keyout "$tmp/privkey.pem" 2>"$tmp/logs/openssl"
  rm "$tmp/logs/openssl"
}

# Postgres refuses to run as root.
as_postgres() (
  cd "$tmp/pg" || exit
  if [ "$(id -u)" = 0 ]; then runuser -u nobody -- "$AGGROD_TEST_PG_BIN/$1" "${@:2}"; else "$AGGROD_TEST_PG_BIN/$1" "${@:2}"; fi
)

# start_postgres USER PASSWORD DATABASE, on `pg_port`
start_postgres() {
  mkdir "$tmp/pg"
  printf '%s\n' "$2" >"$tmp/pg/password"
  if [ "$(id -u)" = 0 ]; then
    chmod a+x "$tmp"
    chown -R nobody "$tmp/pg"
  fi
  as_postgres initdb -D data -U "$1" --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync >/dev/null
  echo "CREATE DATABASE $3" | as_postgres postgres --single -F -c log_checkpoints=off -D data postgres >/dev/null
  for _ in {1..20}; do
    pg_port="$(any_port)"
    if as_postgres pg_ctl -s -w -D data -l log -o "-h 127.0.0.1 -p $pg_port -k '' -F" start; then return; fi
  done
  fail "Postgres did not start"
}

is_running() { kill -0 "$(<"$tmp/pids/$1")" 2>/dev/null; }
has_stopped() { ! is_running "$1"; }

is_listening() {
  is_running "$1" || fail "$1 ended at its start"
  grep -q '"listening"' "$tmp/logs/$1"
}

# start_server NAME COMMAND..., which must log JSON
start_server() {
  : >"$tmp/logs/$1"
  "${@:2}" >>"$tmp/logs/$1" 2>&1 &
  echo $! >"$tmp/pids/$1"
  wait_for "$1 to listen" is_listening "$1"
}

address_of() { grep -m 1 '"listening"' "$tmp/logs/$1" | jq -er .address; }

stop_server() {
  local pid status=0
  pid="$(<"$tmp/pids/$1")"
  kill -TERM "$pid"
  wait_for "$1 to stop" has_stopped "$1"
  wait "$pid" || status=$?
  rm "$tmp/pids/$1"
  [ "$status" = 0 ] || fail "SIGTERM gave $1 the exit status $status"
}
