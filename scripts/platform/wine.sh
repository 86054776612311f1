# shellcheck shell=bash disable=SC2034,SC2154
# Builds for Windows with no Visual Studio, and runs the result under Wine. A part of scripts/test-platform.
#
# The target is the one that games ship, so MinGW's libraries stand in for Microsoft's.

windows_target=x86_64-pc-windows-msvc
mingw=x86_64-w64-mingw32
stand_ins=$cache/windows-libraries

make_stand_ins() (
  mkdir -p "$stand_ins"
  cd "$stand_ins" || exit
  for name in kernel32 ntdll userenv ws2_32 dbghelp user32 advapi32 bcrypt msvcrt mingw32 mingwex gcc; do
    ln -sf "$("$mingw-gcc" -print-file-name="lib$name.a")" "$name.lib"
  done
  ln -sf "$("$mingw-gcc" -print-file-name=crt2.o)" crt2.o
  printf '!<arch>\n' >legacy_stdio_definitions.lib

  printf '%s\n' 'LIBRARY vcruntime140.dll' EXPORTS __CxxFrameHandler3 _CxxThrowException >vcruntime.def
  "$mingw-dlltool" --input-def vcruntime.def --output-lib vcruntime.lib

  # What Microsoft's compiler assumes that its run-time library defines.
  "$mingw-as" -o runtime.o <<'END'
.globl _fltused, "??_7type_info@@6B@", __chkstk
.data
_fltused: .long 0
"??_7type_info@@6B@": .quad 0
.text
__chkstk: jmp ___chkstk_ms
END

  # Rust's standard library gets its random numbers from this library, which Wine 8 lacks.
  "$mingw-gcc" -shared -x c -o bcryptprimitives.dll - -ladvapi32 <<'END'
unsigned char SystemFunction036(void *buffer, unsigned long length);
int ProcessPrng(void *buffer, unsigned long long length) { return SystemFunction036(buffer, length); }
END
)

# build_for_wine CARGO_ARGUMENT...
build_for_wine() {
  make_stand_ins
  local argument flags=(-Clinker=rust-lld "-Lnative=$stand_ins")
  for argument in -lldmingw /alternatename:__image_base__=__ImageBase "$stand_ins"/{crt2,runtime}.o \
    {mingw32,mingwex,gcc,msvcrt,vcruntime}.lib; do
    flags+=("-Clink-arg=$argument")
  done
  cross_cargo "$windows_target" rustc "$@" --bin winit-game -- "${flags[@]}"
}

start_wine() {
  export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEPATH=Z:$stand_ins
  export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
  mkdir -p "$WINEPREFIX"
  wine_is_running=true
  wineserver --persistent
  # With no window manager, Wine must follow the X server's focus by itself.
  wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseTakeFocus /d N /f >/dev/null
}
