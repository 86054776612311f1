use std::fs;
use std::time::{Duration, Instant};

use keyloom::{LoadError, Mapping, Watcher};

use crate::{ms, text};

fn bound_to(key: &str) -> String {
    text("jump = 'bool'", &format!("jump = '{key}'"))
}

fn poll_for(watcher: &mut Watcher, time: Duration) -> Option<Result<Mapping, LoadError>> {
    let start = Instant::now();
    let polls = std::iter::repeat_with(|| {
        std::thread::sleep(ms(10));
        watcher.poll()
    });
    polls.take_while(|found| found.is_some() || start.elapsed() < time).flatten().next()
}

#[test]
fn it_survives_how_editors_save() {
    let folder = tempfile::tempdir().unwrap();
    let (path, draft) = (folder.path().join("game.toml"), folder.path().join("game.toml~"));
    fs::write(&path, bound_to("a")).unwrap();
    let map = Mapping::from_file(&path).unwrap();
    let mut watcher = Watcher::new(&map).unwrap();
    let mut next = || poll_for(&mut watcher, Duration::from_secs(60)).expect("no reload");

    for key in ["b", "c"] {
        fs::write(&draft, bound_to(key)).unwrap();
        fs::rename(&draft, &path).unwrap();
        assert!(next().unwrap().to_toml().contains(&format!("jump = \"{key}\"")));
    }
    fs::write(&path, &bound_to("d")[..18]).unwrap();
    assert_eq!(next().unwrap_err().diagnostics()[0].line(), 2);
    fs::remove_file(&path).unwrap();
    fs::write(&path, bound_to("d")).unwrap();
    assert_eq!(next().unwrap().action::<bool>("jump").unwrap(), map.action("jump").unwrap());
}

#[test]
fn a_file_that_is_still_empty_or_unchanged_is_no_reload() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    fs::write(&path, bound_to("a")).unwrap();
    let mut watcher = Watcher::new(&Mapping::from_file(&path).unwrap()).unwrap();
    for content in [String::new(), bound_to("a")] {
        fs::write(&path, content).unwrap();
        assert!(poll_for(&mut watcher, ms(250)).is_none());
    }
    assert!(Watcher::new(&Mapping::from_toml("").unwrap()).is_err());
}

#[track_caller]
fn assert_reloads_to(watcher: &mut Watcher, key: &str) {
    let map = poll_for(watcher, Duration::from_secs(60)).expect("no reload").unwrap();
    assert!(map.to_toml().contains(&format!("jump = \"{key}\"")), "{}", map.to_toml());
}

#[test]
fn a_save_before_it_starts_counts_even_with_the_same_size_and_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    let save = |key| {
        fs::write(&path, bound_to(key)).unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    };
    save("a");
    let map = Mapping::builder().toml("base", "actions.duck = 'bool'").file(&path).build().unwrap();
    save("b");
    let mut watcher = Watcher::new(&map).unwrap();
    assert_reloads_to(&mut watcher, "b");
    save("c");
    assert_reloads_to(&mut watcher, "c");
}

#[test]
fn it_survives_folders_that_are_remade_or_renamed_over() {
    let root = tempfile::tempdir().unwrap();
    let fill = |top: &str, key| {
        fs::create_dir_all(root.path().join(top).join("input")).unwrap();
        fs::write(root.path().join(top).join("input/game.toml"), bound_to(key)).unwrap();
    };
    let assets = root.path().join("assets");
    fill("assets", "a");
    let mut watcher = Watcher::new(&Mapping::from_file(assets.join("input/game.toml")).unwrap()).unwrap();

    fs::remove_dir_all(&assets).unwrap();
    assert!(watcher.poll().is_none());
    fill("assets", "b");
    assert_reloads_to(&mut watcher, "b");

    fill("next", "c");
    fs::rename(&assets, root.path().join("old")).unwrap();
    fs::rename(root.path().join("next"), &assets).unwrap();
    assert_reloads_to(&mut watcher, "c");
    fill("assets", "d");
    assert_reloads_to(&mut watcher, "d");
}

#[test]
fn a_file_that_stays_away_is_one_error_and_may_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    fs::write(&path, bound_to("a")).unwrap();
    let mut watcher = Watcher::new(&Mapping::from_file(&path).unwrap()).unwrap();
    fs::remove_file(&path).unwrap();
    assert!(poll_for(&mut watcher, Duration::from_secs(60)).unwrap().unwrap_err().to_string().contains("cannot read"));
    assert!(poll_for(&mut watcher, ms(120)).is_none());
    fs::write(&path, bound_to("a")).unwrap();
    assert_reloads_to(&mut watcher, "a");
}

#[cfg(unix)]
#[test]
fn it_follows_a_link_that_is_pointed_elsewhere() {
    let root = tempfile::tempdir().unwrap();
    let link = root.path().join("current");
    let release = |key: &str| {
        fs::create_dir(root.path().join(key)).unwrap();
        fs::write(root.path().join(key).join("game.toml"), bound_to(key)).unwrap();
        _ = fs::remove_file(&link);
        std::os::unix::fs::symlink(key, &link).unwrap();
    };
    release("a");
    let mut watcher = Watcher::new(&Mapping::from_file(link.join("game.toml")).unwrap()).unwrap();
    release("b");
    assert_reloads_to(&mut watcher, "b");
    fs::write(root.path().join("b/game.toml"), bound_to("c")).unwrap();
    assert_reloads_to(&mut watcher, "c");
}
