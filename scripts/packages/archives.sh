# shellcheck shell=bash disable=SC2154
# Packages the crates, and builds what is in the archives. A part of scripts/check-packages.

mapfile -t published < <(jq --raw-output '.packages[] | select(.publish != []) | .name' <<<"$metadata")
# A Cargo configuration in which the unpacked archives stand in for the registry.
patches=$work/patches.toml

# field_of CRATE FIELD
field_of() {
  jq --raw-output --arg name "$1" --arg field "$2" '.packages[] | select(.name == $name)[$field]' <<<"$metadata"
}

# unpacked CRATE: its archive's folder. That has the version in its name, so no `../keyloom-motion` leads anywhere.
unpacked() {
  echo "$work/unpacked/$1-$(field_of "$1" version)"
}

unpack_packages() {
  step "Package ${published[*]}"
  cd "$repository" || exit
  cargo package --quiet --locked --no-verify --target-dir "$work/archives" "${published[@]/#/--package=}"
  enter unpacked
  local archive crate
  for archive in "$work"/archives/package/*.crate; do
    # An archive's files all have one old date, from which Cargo would take an earlier run's build to be fresh.
    tar -xzmf "$archive"
  done
  echo '[patch.crates-io]' >"$patches"
  for crate in "${published[@]}"; do
    echo "$crate.path = '$(unpacked "$crate")'" >>"$patches"
  done
}

check_contents() {
  step "Look inside each archive"
  local crate folder field file faults=()
  for crate in "${published[@]}"; do
    folder=$(unpacked "$crate")
    for field in description license rust-version keywords categories readme; do
      grep -Eq "^$field = [\"[]" "$folder/Cargo.toml" || faults+=("$crate has no \`$field\`")
    done
    for file in LICENSE-MIT LICENSE-APACHE; do
      cmp -s "$folder/$file" "$repository/$file" || faults+=("$crate lacks a copy of $file")
    done
    # The compiler finds what is missing as the crate builds, but not what a test opens as it runs.
    while read -r file; do
      if grep -q '"[^"]*\.\./' "$file"; then
        faults+=("${file#"$work/unpacked/"} reads a file outside its package: add it to \`exclude\`")
      fi
    done < <(grep -rl --include='*.rs' CARGO_MANIFEST_DIR "$folder")
  done
  ((${#faults[@]} == 0)) || fail "${faults[@]}"
}

# The repository's workspace, in which each published crate's folder is a link to its unpacked archive. The other
# members stay, so every dependency has the features with which CI has checked it already.
check_packages_together() {
  step "Check every archive, with its tests and examples"
  git clone --quiet "$repository" "$work/workspace"
  enter workspace
  local crate manifest folder
  echo '[patch.crates-io]' >members.toml
  for crate in "${published[@]}"; do
    manifest=$(field_of "$crate" manifest_path)
    folder=$(dirname "${manifest#"$(jq --raw-output .workspace_root <<<"$metadata")/"}")
    rm -r "$folder"
    ln -s "$(unpacked "$crate")" "$folder"
    echo "$crate.path = '$PWD/$folder'" >>members.toml
  done
  check_members --workspace --all-targets
}

check_packages_alone() {
  enter workspace
  local crate
  for crate in "${published[@]}"; do
    step "Check $crate by itself"
    check_members --package "$crate"
  done
}

# check_members CARGO_ARGUMENT...
check_members() {
  # Cargo also keeps the builds made through a wrapper apart, so these are never taken for the checkout's own.
  RUSTC_WORKSPACE_WRAPPER=$checkout/scripts/packages/rustc-with-doctests cargo check --config members.toml "$@"
}
