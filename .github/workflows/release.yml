# A tag such as v0.1.0 makes a GitHub release with binaries, and an image. docs/installing.md says what has been tried.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST_VERSION: "1.95"

jobs:
  binary:
    strategy:
      matrix:
        include:
          # A Linux binary needs a glibc as new as its builder's, so these are old.
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: linux-arm64, runner: ubuntu-22.04-arm }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      NAME: aggrod-${{ github.ref_name }}-${{ matrix.name }}
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update
          cargo "+$RUST_VERSION" build --release --locked --bin aggrod
      - name: Try it
        run: |
          version="$(target/release/aggrod --version)"
          if [ "$version" != "aggrod ${GITHUB_REF_NAME#v}" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml makes $version." >&2
            exit 1
          fi
          target/release/aggrod demo --duration 5s --listen 127.0.0.1:0
      - name: Pack
        run: |
          mkdir "$NAME" dist
          cp LICENSE-APACHE LICENSE-MIT README.md "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/aggrod.exe "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp target/release/aggrod "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  image:
    # Nothing is pushed for a tag whose binaries fail.
    needs: binary
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: docker build --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag aggrod .
      - name: Try it
        run: |
          docker run --detach --name trial --env AGGROD_KEY="$(openssl rand -hex 32)" aggrod
          for _ in {1..60}; do
            if [ "$(docker inspect --format '{{.State.Health.Status}}' trial)" = healthy ]; then exit; fi
            sleep 1
          done
          docker logs trial
          exit 1
      - name: Push
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker tag aggrod "$image"
          docker push "$image"

  publish:
    needs: [binary, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Join the two images under one tag
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create --tag "$image" "$image-amd64" "$image-arm64"
      - name: Make the release
        run: |
          sha256sum aggrod-* >SHA256SUMS
          flags=(--verify-tag --generate-notes)
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" aggrod-* SHA256SUMS
