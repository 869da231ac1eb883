#!/usr/bin/env bash
# Stores a conversation that was cut off inside a tool call, and prints the next request to send to Anthropic.
# The store is turnstore.db in the working directory, unless TURNSTORE_STORE names another.
set -euo pipefail
examples=$(dirname "$0")

# Built from this checkout, unless TURNSTORE_BIN names the command.
turnstore() {
    if [[ -n ${TURNSTORE_BIN:-} ]]; then
        "$TURNSTORE_BIN" "$@"
    else
        cargo run --locked --manifest-path "$examples/../Cargo.toml" -- "$@"
    fi
}

# With a key, a second run adds nothing.
turnstore append support-42 "$examples/interrupted.json" --key quickstart >&2
turnstore context support-42 --for anthropic
