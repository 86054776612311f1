use crate::assets::game;
use crate::support::{assert_refused, try_import_from};

/// Offsets in a package of Unreal 5.0, as `package` writes it.
const VERSIONS: usize = 12;
const FLAGS: usize = 77;
const NAME_COUNT: usize = 81;

#[track_caller]
fn assert_edit_refused(edit: impl FnOnce(&mut Vec<u8>), ending: &str) {
    let mut files = game(1004);
    edit(&mut files[0].1);
    assert_refused(try_import_from(&files, "Game"), ending);
}

#[test]
fn what_is_not_the_editors_own_file_is_named() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    let lfs = "IMC_Walk.uasset: this is a Git LFS pointer, not the file itself; run `git lfs pull`";
    assert_edit_refused(|file| *file = pointer.into(), lfs);
    let cooked = "this package is cooked; import the editor's own, from the project's Content folder";
    assert_edit_refused(|file| file[VERSIONS..VERSIONS + 8].fill(0), cooked);
    assert_edit_refused(|file| file[FLAGS + 3] = 0x80, cooked);
    assert_edit_refused(|file| file[0] = 0, "byte 0: this is not an Unreal package, or it is a cooked one");
}

#[test]
fn a_count_that_lies_allocates_nothing() {
    let mut files = game(1004);
    files[0].1[NAME_COUNT..NAME_COUNT + 4].copy_from_slice(&i32::MAX.to_le_bytes());
    let error = try_import_from(&files, "Game").unwrap_err().to_string();
    assert!(error.contains("IMC_Walk.uasset, byte ") && error.contains("corrupt or cut short"), "{error}");
}

#[test]
fn a_context_cut_anywhere_is_refused() {
    for version in [1004, 1017] {
        let (name, whole) = game(version).swap_remove(0);
        for length in (0..whole.len()).step_by(23) {
            let error = try_import_from(&[(name.clone(), whole[..length].to_vec())], "Game").unwrap_err().to_string();
            assert!(error.contains("IMC_Walk.uasset, byte ") && error.contains("cut short"), "{error}");
        }
    }
}

#[test]
fn an_input_asset_has_a_limit_and_other_assets_have_none() {
    assert_edit_refused(|file| file.resize(5 << 20, 0), "the asset is beyond the limit of 4 MiB");
    let mut files = game(1004);
    files.last_mut().unwrap().1.resize(5 << 20, 0);
    let from_unreal_4_10 = [0xc1, 0x83, 0x2a, 0x9e, 0xfa, 0xff, 0xff, 0xff];
    files.push(("Game/Content/Old.uasset".to_owned(), from_unreal_4_10.into()));
    assert_eq!(try_import_from(&files, "Game").unwrap().mapping().actions().len(), 5);
}
