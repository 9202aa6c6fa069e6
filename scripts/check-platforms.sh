#!/usr/bin/env bash
# Type-checks the Windows and macOS builds from Linux. Nothing is linked or run.
# Needs micromamba, which fetches a compiler with both standard libraries from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."

version=1.96.0
tools="$PWD/target/platform-tools"
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)

if [[ ! -x "$tools/bin/cargo" ]]; then
  libraries=("${targets[@]/#/rust-std-}")
  micromamba create -y -p "$tools" -c conda-forge "rust=$version" "${libraries[@]/%/=$version}"
fi

# A check needs no C compiler for the targets: these make the build scripts skip their C.
export DOCS_RS=1 LIBSQLITE3_SYS_USE_PKG_CONFIG=1 SQLITE3_NO_PKG_CONFIG=1
export PATH="$tools/bin:$PATH" CARGO_TARGET_DIR=target/platforms
export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
for target in "${targets[@]}"; do
  cargo check --target "$target" -p clearwater -p clearwater-cli --no-default-features
done
