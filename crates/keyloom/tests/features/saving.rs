use std::fs;
use std::io::ErrorKind;

use keyloom::Overrides;

fn overrides(to: &str) -> Overrides {
    Overrides::from_toml(&format!("[[rebind]]\ncontext = '''a \"b\"\n[c]'''\naction = '점프\\'\nto = '{to}'")).unwrap()
}

#[test]
fn it_round_trips_any_names_and_leaves_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/controls.toml");
    assert!(Overrides::from_file_if_exists(&path).unwrap().is_empty() && Overrides::from_file(&path).is_err());
    for to in ["j", "k"] {
        overrides(to).save(&path).unwrap();
        assert_eq!(Overrides::from_file(&path).unwrap(), overrides(to));
    }
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_read_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    for content in [&b"version = 2"[..], b"[[rebind]\n", b"[[rebnid]]", b"\x80\x81"] {
        fs::write(&path, content).unwrap();
        let error = overrides("k").save(&path).unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidData && error.to_string().contains("controls.toml:1:"), "{error}");
        assert_eq!(fs::read(&path).unwrap(), content);
    }
}

/// The test runs itself again with a limit on file size, which stops the write part of the way: once with an error,
/// as a full disk does, and once with the signal that kills the process.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_file_whole() {
    const PATH: &str = "KEYLOOM_TEST_SAVE_TO";
    if let Some(path) = std::env::var_os(PATH) {
        let failed = overrides(&"k".repeat(100_000)).save(path).is_err();
        std::process::exit(if failed { 42 } else { 0 });
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    overrides("j").save(&path).unwrap();
    for (trap, status, files) in [("trap '' XFSZ;", Some(42), 1), ("", None, 2)] {
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" a_full_disk_or_a_kill");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script]).arg(std::env::current_exe().unwrap()).env(PATH, &path).output().unwrap();
        assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (status, files));
        assert_eq!(Overrides::from_file(&path).unwrap(), overrides("j"));
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [target, link] = ["target.toml", "link.toml"].map(|name| folder.path().join(name));
    overrides("j").save(&target).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    overrides("k").save(&link).unwrap();
    assert!(link.is_symlink() && Overrides::from_file(&target).unwrap() == overrides("k"));
}
