FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs README.md ./
COPY proto proto
COPY server server
COPY migrations migrations
COPY config config
COPY inspector/src inspector/src
# Cargo.toml names these files. Empty ones keep changes to the tests from causing a rebuild.
RUN mkdir -p benches tests/integration && touch benches/embedded.rs benches/stream.rs tests/integration/main.rs
RUN mkdir -p tests/golden/v-1-programs && touch tests/golden/v-1-programs/embedded.rs tests/golden/v-1-programs/scripted_summon.rs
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
# A config file may turn TLS on, so this asks the port: 35 is curl's failed handshake. TLS goes first, as the server counts
# plain text on a TLS port as a dropped connection. The certificate is for another name, and no secret is sent.
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
    CMD at="$(echo "$AGGROD_LISTEN" | sed -E 's/^(0\.0\.0\.0|\[::\]):/127.0.0.1:/')"; \
    ask() { curl --fail --silent --show-error --globoff --insecure --noproxy '*' "$1://$at/readyz" 2>&1; }; \
    ask https || { [ $? = 35 ] && ask http; } || exit 1
CMD ["serve"]
