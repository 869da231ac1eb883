#!/usr/bin/env bash
# Stores a conversation that was cut off inside a tool call, and prints the next request to send to Anthropic.
# The store is turnstore.db in the working directory, unless TURNSTORE_STORE names another.
set -euo pipefail
examples=$(dirname "$0")

turnstore() {
    cargo run --quiet --locked --manifest-path "$examples/../Cargo.toml" -- "$@"
}

cargo build --locked --manifest-path "$examples/../Cargo.toml"
# With a key, a second run adds nothing.
turnstore append support-42 "$examples/interrupted.json" --key quickstart >&2
turnstore context support-42 --for anthropic
