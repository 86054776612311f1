use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use keyloom::{Input, Key, OnConflict, Overrides};

use crate::mapping;

/// A copy of the game, which plays on with the defaults if it cannot read the file.
fn start_game(path: &Path) -> Input {
    let mut input = Input::new(&mapping("jump = 'bool'\nduck = 'bool'", "jump = 'space'\nduck = 'c'"));
    if let Ok(saved) = Overrides::from_file_if_exists(path) {
        input.set_overrides(saved);
    }
    input
}

fn rebind_and_save(input: &mut Input, slot: usize, key: Key, path: &Path) {
    input.rebind(&input.slots()[slot], key, OnConflict::Allow).unwrap();
    input.overrides().save(path).unwrap();
    assert_eq!(&Overrides::from_file(path).unwrap(), input.overrides());
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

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
    for (trap, status, files) in [("trap '' XFSZ;", Some(42), 1), ("", None, 2), ("", None, 2)] {
        let script = format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" a_full_disk_or_a_kill");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script]).arg(std::env::current_exe().unwrap()).env(PATH, &path).output().unwrap();
        assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (status, files));
        assert_eq!(Overrides::from_file(&path).unwrap(), overrides("j"));
    }
    overrides("l").save(&path).unwrap();
    assert_eq!(names_in(folder.path()), ["controls.toml"]);
    assert_eq!(Overrides::from_file(&path).unwrap(), overrides("l"));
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

#[cfg(unix)]
#[test]
fn links_are_followed_to_a_file_that_is_not_there_yet_but_not_in_a_circle() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    symlink("second.toml", at("first.toml")).unwrap();
    symlink("cloud/target.toml", at("second.toml")).unwrap();
    overrides("k").save(at("first.toml")).unwrap();
    assert!(at("first.toml").is_symlink() && at("second.toml").is_symlink());
    assert_eq!(Overrides::from_file(at("cloud/target.toml")).unwrap(), overrides("k"));

    symlink("circle.toml", at("circle.toml")).unwrap();
    assert!(overrides("k").save(at("circle.toml")).is_err() && at("circle.toml").is_symlink());
}

#[test]
fn a_read_only_file_and_a_folder_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    overrides("j").save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(overrides("k").save(&path).unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(Overrides::from_file(&path).unwrap(), overrides("j"));
    assert_eq!(names_in(folder.path()), ["controls.toml"]);
    assert!(overrides("k").save(folder.path()).unwrap_err().to_string().contains("not an ordinary file"));
}

#[test]
fn a_file_that_was_mended_while_the_game_ran_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    let mended = "# mine\n[[rebind]]\ncontext = 'game'\naction = 'duck'\nfrom = 'c'\nto = 'x'\n";
    fs::write(&path, mended.replace("]]", "]")).unwrap();
    let mut game = start_game(&path);
    fs::write(&path, mended).unwrap();
    for key in [Key::J, Key::K] {
        rebind_and_save(&mut game, 0, key, &path);
        assert_eq!(names_in(folder.path()), ["controls.toml", "controls.toml.1.bak"]);
        assert_eq!(fs::read_to_string(folder.path().join("controls.toml.1.bak")).unwrap(), mended);
    }
}

#[test]
fn what_another_copy_of_the_game_saved_is_kept_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    let [mut one, mut two] = [start_game(&path), start_game(&path)];
    for _ in 0..3 {
        rebind_and_save(&mut one, 0, Key::J, &path);
        rebind_and_save(&mut two, 1, Key::X, &path);
    }
    assert_eq!(names_in(folder.path()), ["controls.toml", "controls.toml.1.bak", "controls.toml.2.bak"]);
    assert_eq!(&Overrides::from_file(folder.path().join("controls.toml.1.bak")).unwrap(), one.overrides());

    Overrides::new().save(&path).unwrap();
    assert_eq!(&Overrides::from_file(folder.path().join("controls.toml.2.bak")).unwrap(), two.overrides());
}

#[test]
fn what_the_player_took_back_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    rebind_and_save(&mut start_game(&path), 0, Key::J, &path);
    let mut game = start_game(&path);
    rebind_and_save(&mut game, 0, Key::K, &path);
    game.set_overrides(Overrides::new());
    game.overrides().clone().save(&path).unwrap();
    assert!(Overrides::from_file(&path).unwrap().is_empty());
    assert_eq!(names_in(folder.path()), ["controls.toml"]);
}

#[test]
fn saves_at_the_same_moment_lose_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("controls.toml");
    let keys = &Key::ALL[..8];
    let games: Vec<_> = keys.iter().map(|_| start_game(&path)).collect();
    std::thread::scope(|scope| {
        for (mut game, &key) in games.into_iter().zip(keys) {
            let path = &path;
            scope.spawn(move || {
                game.rebind(&game.slots()[0], key, OnConflict::Allow).unwrap();
                game.overrides().save(path).unwrap();
            });
        }
    });
    let read = |name: &String| Overrides::from_file(folder.path().join(name)).unwrap().to_string();
    let all: String = names_in(folder.path()).iter().map(read).collect();
    for key in keys {
        assert_eq!(all.matches(&format!("to = \"{}\"", key.name())).count(), 1);
    }
}
