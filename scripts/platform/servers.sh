# shellcheck shell=bash
# Display servers that last as long as the script. A part of scripts/test-platform.

scratch=$(mktemp -d)
server_ids=()

stop_servers() {
  [[ -z ${wine_is_running:-} ]] || wineserver -k || true
  if ((${#server_ids[@]})); then
    kill "${server_ids[@]}" 2>/dev/null || true
    wait "${server_ids[@]}" 2>/dev/null || true
  fi
  rm -rf "$scratch"
}
trap stop_servers EXIT

# wait_for NAME COMMAND...: until the command succeeds, for a minute at most.
wait_for() {
  local name=$1 deadline=$((SECONDS + 60))
  shift
  until "$@" >/dev/null; do
    if ((SECONDS > deadline)); then
      echo "test-platform: $name did not start" >&2
      cat "$scratch/$name.log" >&2
      return 1
    fi
    sleep 0.1
  done
}

# It takes the first free display, or the number in KEYLOOM_TEST_DISPLAY.
start_x_server() {
  Xvfb ${KEYLOOM_TEST_DISPLAY:+":$KEYLOOM_TEST_DISPLAY"} -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset \
    -ardelay 100 >"$scratch/display" 2>"$scratch/Xvfb.log" &
  server_ids+=($!)
  wait_for Xvfb grep -qs . "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  unset WAYLAND_DISPLAY WAYLAND_SOCKET SWAYSOCK
}

# In a window of the X server, through which it gets the input.
start_sway() {
  export XDG_RUNTIME_DIR=$scratch/runtime
  mkdir -m 700 "$XDG_RUNTIME_DIR"
  printf '%s\n' 'xwayland disable' 'swaybg_command -' 'default_border none' 'input * repeat_delay 100' >"$scratch/sway"
  local as_user=()
  # sway refuses to run as root.
  if ((EUID == 0)); then
    chmod 755 "$scratch"
    chown nobody "$XDG_RUNTIME_DIR"
    as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  fi
  WLR_BACKENDS=x11 WLR_RENDERER=pixman "${as_user[@]}" sway --config "$scratch/sway" >"$scratch/sway.log" 2>&1 &
  server_ids+=($!)
  wait_for sway compgen -G "$XDG_RUNTIME_DIR/sway-ipc.*"
  SWAYSOCK=$(compgen -G "$XDG_RUNTIME_DIR/sway-ipc.*")
  export SWAYSOCK WAYLAND_DISPLAY=wayland-1
}
