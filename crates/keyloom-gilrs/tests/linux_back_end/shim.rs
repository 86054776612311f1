//! Points `/dev/input` and `/sys/class/input` at a temporary folder of FIFOs, and answers evdev's ioctls for them.
//!
//! These functions take the place of the C library's in this test program, as they would under `LD_PRELOAD`, with no
//! library to compile first. The state is per thread, so tests run side by side and never see a real device.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_ulong, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Once;

use crate::devices::Model;

thread_local! {
    static ROOT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    /// By inode.
    static MODELS: RefCell<Vec<(u64, &'static Model)>> = const { RefCell::new(Vec::new()) };
    static EFFECTS: RefCell<Vec<Effect>> = const { RefCell::new(Vec::new()) };
}

/// What was done to a pad's force-feedback effect.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Set { heavy: u16, light: u16, milliseconds: u16 },
    Removed,
}

pub fn take_effects() -> Vec<Effect> {
    EFFECTS.take()
}

pub fn use_root(root: &Path) {
    static DISABLE_UDEV: Once = Once::new();
    // SAFETY: every test waits here before it does anything that could read the environment from C.
    DISABLE_UDEV.call_once(|| unsafe { std::env::set_var("GILRS_DISABLE_UDEV", "1") });
    ROOT.set(root.as_os_str().as_bytes().to_vec());
}

pub fn make_fifo(path: &Path) {
    let path = CString::new(path.as_os_str().as_bytes()).unwrap();
    // SAFETY: the path is a C string.
    assert_eq!(unsafe { libc::mkfifo(path.as_ptr(), 0o600) }, 0);
}

pub fn describe(inode: u64, model: &'static Model) {
    MODELS.with_borrow_mut(|models| models.insert(0, (inode, model)));
}

unsafe fn redirect(path: *const c_char) -> CString {
    let path = unsafe { CStr::from_ptr(path) }.to_bytes();
    let is_input = path.starts_with(b"/dev/input") || path.starts_with(b"/sys/class/input");
    let root = if is_input { ROOT.with_borrow(Vec::clone) } else { Vec::new() };
    CString::new([&root, path].concat()).unwrap()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    unsafe { libc::openat(libc::AT_FDCWD, redirect(path).as_ptr(), flags, mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    unsafe { open(path, flags, mode) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn opendir(path: *const c_char) -> *mut libc::DIR {
    match unsafe { open(path, libc::O_DIRECTORY | libc::O_CLOEXEC, 0) } {
        -1 => std::ptr::null_mut(),
        fd => unsafe { libc::fdopendir(fd) },
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn statx(dir: c_int, path: *const c_char, flags: c_int, mask: c_uint, out: *mut c_void) -> c_int {
    // The standard library probes for this call with a null path.
    let redirected = (!path.is_null()).then(|| unsafe { redirect(path) });
    let path = redirected.as_ref().map_or(path, |path| path.as_ptr());
    unsafe { libc::syscall(libc::SYS_statx, dir, path, flags, mask, out) as c_int }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn inotify_add_watch(fd: c_int, path: *const c_char, mask: u32) -> c_int {
    unsafe { libc::syscall(libc::SYS_inotify_add_watch, fd, redirect(path).as_ptr(), mask) as c_int }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(fd: c_int, request: c_ulong, out: *mut u8) -> c_int {
    let [number, family, ..] = request.to_le_bytes();
    let Some(model) = (family == b'E').then(|| model_of(fd)).flatten() else {
        return unsafe { libc::syscall(libc::SYS_ioctl, fd, request, out) as c_int };
    };
    const EVIOCSFF: u8 = 0x80;
    const EVIOCRMFF: u8 = 0x81;
    if let EVIOCSFF | EVIOCRMFF = number {
        // SAFETY: `EVIOCSFF` passes an `ff_effect`, in which these fields are at these offsets.
        let field = |offset| unsafe { out.add(offset).cast::<u16>().read() };
        let effect = match number {
            EVIOCSFF => Effect::Set { heavy: field(16), light: field(18), milliseconds: field(10) },
            _ => Effect::Removed,
        };
        EFFECTS.with_borrow_mut(|effects| effects.push(effect));
        return 0;
    }
    let size = (request >> 16 & 0x3fff) as usize;
    let mut answer = model.answer(number);
    answer.resize(size, 0);
    // SAFETY: an ioctl's request holds the size of its buffer.
    unsafe { out.copy_from(answer.as_ptr(), size) };
    0
}

fn model_of(fd: c_int) -> Option<&'static Model> {
    // SAFETY: `stat` is plain data, which `fstat` fills in.
    let inode = unsafe {
        let mut file: libc::stat = std::mem::zeroed();
        libc::fstat(fd, &mut file);
        file.st_ino
    };
    MODELS.with_borrow(|models| models.iter().find(|(known, _)| *known == inode).map(|(_, model)| *model))
}
