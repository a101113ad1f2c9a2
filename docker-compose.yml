# Copy .env.example to .env and fill it in. Then:
#   docker compose up --build -d                             start
#   docker compose run --rm bots                             play
#   docker compose exec postgres psql -U aggrod              edit the draft
#   docker compose run --rm publish publish                  publish the draft
#   docker compose run --rm publish publish /world           publish the content folder
name: aggrod

x-database: &database
  AGGROD_DATABASE_URL: postgres://aggrod@postgres:5432/aggrod
  # Kept out of the URL, where some characters would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env (see .env.example) to the output of openssl rand -hex 32}

x-key: &key
  AGGROD_KEY: ${AGGROD_KEY:?set it in .env (see .env.example) to the output of openssl rand -hex 32}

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
      <<: [*database, *key]
      AGGROD_LISTEN: 0.0.0.0:50051
      AGGROD_LOG_FORMAT: json
    ports:
      - ${HOST_ADDRESS:-127.0.0.1:50051}:50051
    healthcheck:
      test: [CMD, curl, -fsS, --noproxy, "*", "http://127.0.0.1:50051/readyz"]
      interval: 5s
      timeout: 3s
      start_period: 30s
    depends_on:
      postgres: { condition: service_healthy }
      publish: { condition: service_completed_successfully }
    restart: unless-stopped

  bots:
    profiles: [bots]
    build: .
    command: [bots, --players, "${BOTS_PLAYERS:-10}", --duration, "${BOTS_DURATION:-30s}"]
    environment:
      <<: *key
      AGGROD_TARGET: http://server:50051
    # The image's own check is for a server.
    healthcheck: { disable: true }
    depends_on:
      server: { condition: service_healthy }

volumes:
  postgres:
