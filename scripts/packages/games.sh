# shellcheck shell=bash disable=SC2154
# Builds games that depend on the crates from outside the checkout. A part of scripts/check-packages.

# new_game NAME: makes a package beside the repository, with the rest of its manifest from standard input.
new_game() {
  enter "$1"
  mkdir src
  printf '[package]\nname = "%s"\nedition = "2024"\n\n' "$1" >Cargo.toml
  cat >>Cargo.toml
  # A new release of someone else's crate must not change the result.
  cp "$repository/Cargo.lock" .
}

# first_block PAGE FENCE: prints the first block of the manual's page that opens so.
first_block() {
  awk -v opening="\`\`\`$2" '
    is_inside && $0 == "```" { exit }
    is_inside { print }
    $0 == opening { is_inside = 1 }
  ' "$repository/docs/$1"
}

# check_first_game PAGE FENCE ADAPTER: the page's program builds with the page's dependencies, and with no crate of
# ours but the core and that adapter.
check_first_game() {
  step "Check the game of docs/$1"
  new_game "game-on-$3" < <(first_block "$1" toml,cargo)
  first_block "$1" "$2" >src/main.rs
  cargo check

  local ours
  ours=$(cargo tree --prefix none --format '{p}' | awk '/^keyloom/ { print $1 }' | sort -u | xargs)
  [[ $ours == "keyloom $3" ]] || fail "the game of docs/$1 builds these crates of ours: $ours"
}

# check_drone_game NAME [CARGO_ARGUMENT...]: with the rest of its manifest from standard input.
check_drone_game() {
  step "Run $1"
  new_game "$1"
  shift
  cp "$repository/scripts/packages/drone_game.rs" src/main.rs
  expect '^flew forward' cargo run "$@"
}

check_drone_games() {
  check_drone_game game-from-git <<TOML
[dependencies]
keyloom.git = "$url"
keyloom-drone.git = "$url"
keyloom-motion.git = "$url"
TOML

  check_drone_game game-from-packages --config "$patches" <<TOML
[dependencies]
keyloom = "$(field_of keyloom version)"
keyloom-drone = "$(field_of keyloom-drone version)"
keyloom-motion = "$(field_of keyloom-motion version)"
TOML
}
