#!/usr/bin/env bash
# Fuzzes each reader for the given number of seconds (600 by default), all at once.
set -euo pipefail
cd "$(dirname "$0")/../.."

coverage="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3"
coverage+=" -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table"
coverage+=" -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Coverflow-checks"
host=$(rustc --print host-tuple)
RUSTFLAGS=$coverage cargo build --release -p clearwater-fuzz --target "$host" --target-dir target/fuzz

cd target/fuzz
runs=()
for extension in avf evf mvf rmv rawvf mbf mine sav pasted; do
  mkdir -p "corpus/$extension"
  cp ../../src-tauri/crates/replay/tests/fixtures/* "corpus/$extension"
  EXTENSION=$extension "$host/release/clearwater-fuzz" "corpus/$extension" -max_total_time="${1:-600}" \
    -max_len=4096 -malloc_limit_mb=512 -artifact_prefix="$extension-" 2>"$extension.log" &
  runs+=($!)
done
status=0
for run in "${runs[@]}"; do wait "$run" || status=1; done
tail -n 1 ./*.log
exit $status
