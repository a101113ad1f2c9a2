# Copy .env.example to .env and fill it in. Then:
#   docker compose up --build -d                             start
#   docker compose run --rm bots                             play
#   docker compose exec postgres psql -U aggrod              edit the draft
#   docker compose run --rm publish publish                  publish the draft
#   docker compose run --rm publish publish /world           publish the content folder
# Or, in place of the one server, three nodes:
#   docker compose up --build -d node1 node2 node3           start; name them, or the server starts too
#   docker compose run --rm cluster-bots                     play
#   docker compose --profile cluster down                    stop
name: aggrod

x-database: &database
  AGGROD_DATABASE_URL: postgres://aggrod@postgres:5432/aggrod
  # Kept out of the URL, where some characters would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env (see .env.example) to the output of openssl rand -hex 32}

x-key: &key
  AGGROD_KEY: ${AGGROD_KEY:?set it in .env (see .env.example) to the output of openssl rand -hex 32}

# The server and the nodes have the image's health check, which goes by AGGROD_LISTEN.
x-serving: &serving
  <<: [*database, *key]
  AGGROD_LOG_FORMAT: json

x-node: &node
  profiles: [cluster]
  build: .
  command: [serve, --cluster]
  network_mode: service:ports
  depends_on:
    ports: { condition: service_started }
    postgres: { condition: service_healthy }
    publish: { condition: service_completed_successfully }
  # Handing the zones over may take nearly all of the usual 10 s.
  stop_grace_period: 15s
  restart: unless-stopped

services:
  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: aggrod
      POSTGRES_DB: aggrod
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the image first runs a short-lived server on the Unix socket alone.
      test: [CMD, pg_isready, -d, "postgres://aggrod@127.0.0.1:5432/aggrod"]
      interval: 2s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped

  # Applies migrations, and fills an empty database. Publishing the folder at every start would undo a release made
  # with SQL, and publishing the draft would release edits that are half done.
  publish:
    build: .
    command: [publish, /world, --if-empty]
    healthcheck: { disable: true }
    environment: *database
    volumes:
      - type: bind
        source: ${CONTENT_DIR:-./config/world}
        target: /world
        read_only: true
    depends_on:
      postgres: { condition: service_healthy }

  server:
    build: .
    command: [serve]
    environment:
      <<: *serving
      AGGROD_LISTEN: 0.0.0.0:50051
    ports:
      - ${HOST_ADDRESS:-127.0.0.1:50051}:50051
    depends_on:
      postgres: { condition: service_healthy }
      publish: { condition: service_completed_successfully }
    restart: unless-stopped

  bots:
    profiles: [bots]
    build: .
    command: &bots [bots, --players, "${BOTS_PLAYERS:-10}", --duration, "${BOTS_DURATION:-30s}"]
    environment:
      <<: *key
      AGGROD_TARGET: http://server:50051
    # The image's own check is for a server.
    healthcheck: { disable: true }
    depends_on:
      server: { condition: service_healthy }

  # A node advertises one address to everyone. The nodes and their bots share this container's network, so 127.0.0.1
  # and a port mean the same node there as on the host. It is no node itself, so that any node can be stopped.
  # Its first port is the server's, which keeps the two from running on one database at once.
  ports:
    profiles: [cluster]
    build: .
    entrypoint: [sleep, infinity]
    # As process 1, sleep would ignore SIGTERM.
    init: true
    healthcheck: { disable: true }
    ports:
      - 127.0.0.1:50051-50053:50051-50053
    restart: unless-stopped

  node1:
    <<: *node
    environment:
      <<: *serving
      AGGROD_LISTEN: 0.0.0.0:50051
      AGGROD_ADVERTISE: http://127.0.0.1:50051

  node2:
    <<: *node
    environment:
      <<: *serving
      AGGROD_LISTEN: 0.0.0.0:50052
      AGGROD_ADVERTISE: http://127.0.0.1:50052

  node3:
    <<: *node
    environment:
      <<: *serving
      AGGROD_LISTEN: 0.0.0.0:50053
      AGGROD_ADVERTISE: http://127.0.0.1:50053

  cluster-bots:
    profiles: [cluster]
    build: .
    command: *bots
    network_mode: service:ports
    environment:
      <<: *key
      AGGROD_TARGET: http://127.0.0.1:50051
    healthcheck: { disable: true }
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
      node3: { condition: service_healthy }

volumes:
  postgres:
