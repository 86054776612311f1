//! The compositor's keymap, read with libxkbcommon, which winit has loaded already.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::ptr::{self, NonNull};

use xkbcommon_dl::{XkbCommon, xkb_context_flags, xkb_keymap, xkb_keymap_compile_flags, xkb_keymap_format};

use crate::system::unix::{XKB_CODE_OFFSET, keysyms};
use crate::system::{Discovery, labels};

pub(super) struct Keymap {
    library: &'static XkbCommon,
    keymap: NonNull<xkb_keymap>,
}

impl Keymap {
    pub(super) fn read(file: OwnedFd, size: u32) -> Option<Self> {
        let library = xkbcommon_dl::xkbcommon_option()?;
        // One more, so that the text ends with a zero. Other clients share the file's position, so it is not used.
        let mut bytes = vec![0; size as usize + 1];
        File::from(file).read_exact_at(&mut bytes[..size as usize], 0).ok()?;
        let text = CStr::from_bytes_until_nul(&bytes).ok()?;
        // SAFETY: the context is checked before it is used, and the keymap keeps a reference of its own to it.
        let keymap = unsafe {
            let context = NonNull::new((library.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS))?;
            let keymap = (library.xkb_keymap_new_from_string)(
                context.as_ptr(),
                text.as_ptr(),
                xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1,
                xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS,
            );
            (library.xkb_context_unref)(context.as_ptr());
            keymap
        };
        Some(Self { library, keymap: NonNull::new(keymap)? })
    }

    pub(super) fn labels(&self, group: u32) -> Vec<Discovery> {
        labels::of_layout(|code| keysyms::character(self.unshifted_keysym(code + XKB_CODE_OFFSET, group)?))
    }

    fn unshifted_keysym(&self, code: u32, group: u32) -> Option<u32> {
        let mut keysyms = ptr::null();
        // SAFETY: the keymap is alive, any code and group are allowed, and the count says how many can be read.
        unsafe {
            let count = (self.library.xkb_keymap_key_get_syms_by_level)(self.keymap.as_ptr(), code, group, 0, &mut keysyms);
            (count == 1).then(|| *keysyms)
        }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: this is the one reference.
        unsafe { (self.library.xkb_keymap_unref)(self.keymap.as_ptr()) };
    }
}
