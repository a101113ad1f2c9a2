FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs README.md ./
COPY proto proto
COPY server server
COPY migrations migrations
COPY config config
COPY inspector/src inspector/src
# Cargo.toml names this file. An empty one keeps changes to the tests from causing a rebuild.
RUN mkdir -p tests/integration && touch tests/integration/main.rs
RUN cargo build --release --locked
# The checkout's own modes may keep other users out.
RUN chmod -R a+rX config/world

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin aggrod
COPY --from=build /src/target/release/aggrod /usr/local/bin/aggrod
COPY --from=build /src/config/world /world
USER 10001
ENTRYPOINT ["aggrod"]
# This is not loopback, so the server refuses to start without AGGROD_KEY.
ENV AGGROD_LISTEN=0.0.0.0:50051
EXPOSE 50051
STOPSIGNAL SIGTERM
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
    CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:50051/readyz"]
CMD ["serve"]
