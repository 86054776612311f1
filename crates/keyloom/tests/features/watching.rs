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
