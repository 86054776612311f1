//! Exit statuses, colour, pipes and completions.

mod common;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use common::{Folder, Run};

fn folder() -> Folder {
    let mapping = "actions.go = 'bool'\ncontexts.game = { active = true, bindings.go = 'w' }";
    Folder::with(&[("map.toml", mapping), ("bad.toml", "version = 99"), ("day.input", "0ms press w\n23h end")])
}

#[test]
fn a_bad_command_line_exits_with_two() {
    for arguments in
        ["", "chek", "check", "trace map.toml", "trace map.toml day.input --fps 0", "check map.toml --format xml"]
    {
        let run = folder().run(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn colour_is_for_terminals_and_no_color_wins() {
    let is_coloured = |variables: &[&str]| {
        let folder = folder();
        Run::of(folder.command("check bad.toml").envs(variables.iter().map(|name| (name, "1")))).stderr.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn json_streams_and_stops_when_its_reader_does() {
    let folder = folder();
    // Played to its end, this would be 83 billion lines.
    let mut command = folder.command("trace map.toml day.input --format json --fps 1000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("started"));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_failure() {
    let run = |arguments| {
        let (_, writer) = std::io::pipe().unwrap();
        Run::of(folder().command(arguments).stdout(writer))
    };
    for arguments in ["keys", "schema", "completions bash", "show map.toml --svg", "check map.toml", "init", "--help"] {
        run(arguments).output();
    }
    assert_eq!(run("check map.toml bad.toml").status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Run::of(folder().command("show map.toml").stdout(full)).assert_refused(1, &["cannot write the output"]);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(folder().run(&format!("completions {shell}")).output().contains("svg"), "{shell}");
    }
}
