# shellcheck shell=bash disable=SC2034,SC2154
# Fetches what a platform needs. A part of scripts/test-platform.

x11_packages=(xvfb x11-xkb-utils libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

# install_packages PACKAGE...: where there is no apt, they must be there already.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    # shellcheck disable=SC2016
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_from_conda FOLDER PACKAGE...
install_from_conda() {
  local folder=$1
  shift
  [[ -e $folder/complete ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "test-platform: micromamba is needed to fetch $*" >&2
    return 1
  fi
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@"
  touch "$folder/complete"
}

# cross_cargo TARGET COMMAND [ARGUMENT...]: with rustup's toolchain if it can have the target, or else conda-forge's.
cross_cargo() {
  local triple=$1 command=$2 path=$PATH
  shift 2
  if ! RUSTUP_MAX_RETRIES=0 rustup target add "$triple" 2>/dev/null; then
    install_from_conda "$cache/rust" rust=1.96.0 rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin
    path=$cache/rust/bin:$PATH
  fi
  # Cargo would look for `cargo-clippy` in its own home before the path.
  local cargo=(cargo)
  [[ $command == clippy ]] && cargo=(cargo-clippy)
  PATH=$path CARGO_TARGET_DIR=$cache "${cargo[@]}" "$command" --locked --target "$triple" "$@"
}
