# shellcheck shell=bash disable=SC2154
# Installs the programs, and runs them. A part of scripts/check-packages.

# Cargo takes a git checkout's crates for those of any workspace of the same shape, and never looks at their files'
# dates. Builds through a wrapper are kept apart by its path, and this one's is new in each run.
fresh_wrapper=$work/rustc-wrapper
printf '#!/bin/sh\nexec "$@"\n' >"$fresh_wrapper"
chmod +x "$fresh_wrapper"

# install_as NAME CARGO_ARGUMENT...: installs into a new folder of that name, and goes there.
install_as() {
  enter "$1"
  shift
  step "cargo install $*"
  RUSTC_WORKSPACE_WRAPPER=$fresh_wrapper cargo install --locked --debug --root . "$@"
  printf '0ms press w\n1s end\n' >forward.input
}

# check_command NAME CARGO_ARGUMENT...
check_command() {
  install_as "$@"
  bin/keyloom init controls.toml
  bin/keyloom check controls.toml
  expect '"action":"move","event":"triggered"' bin/keyloom trace controls.toml forward.input --format json
}

# check_playground NAME [CARGO_ARGUMENT...]
check_playground() {
  install_as "$@" --git "$url" keyloom-playground
  local pawn
  for pawn in drone tilt-drone character; do
    # Forward is -Z, so a second of W takes every pawn at least a metre that way.
    expect '"position":\[[^],]*,[^],]*,-[1-9]' bin/keyloom-playground --headless --pawn "$pawn" --script forward.input
  done
}

check_playgrounds() {
  check_playground with-gamepads
  check_playground without-gamepads --no-default-features
  if grep -q 'libudev\.so' bin/keyloom-playground; then
    fail "the playground without gamepads still links libudev"
  fi
}
