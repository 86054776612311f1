//! Draws the timelines of `docs/triggers.md` from real runs.
//!
//! A timeline's block is its own source: the `triggers` of an action called `act`, and a row for each key with `#`
//! where it is down. `act` is bound to E, and any other row is an action of that name with a key of its own. Two rows
//! have digits: `stick` is a stick that `act` is bound to, as on a number pad, and `cursor` is the cursor's x. A line
//! `NAME has triggers = ...` adds an action on E. The ruler, the actions' rows and the lists of edges are generated.

use std::fmt::Write;

use keyloom::{ActionState, EventKind, Harness, Mapping};

use crate::page::{Page, lock_for_rewriting};

const COLUMNS: usize = 60;
const COLUMN_MS: usize = 20;

fn draw(source: &str) -> String {
    let heading: Vec<_> = source.lines().take_while(|line| line.contains("triggers = ")).collect();
    let actions: Vec<_> = heading.iter().map(|line| line.split_once(" has ").unwrap_or(("act", line))).collect();
    let rows = source.lines().skip(heading.len()).filter_map(|line| line.split_once(' '));
    let is_input = |name: &str| !["", "ms"].contains(&name) && actions.iter().all(|&(action, _)| action != name);

    let mut toml = "contexts.game.active = true\n".to_owned();
    for &(name, triggers) in &actions {
        writeln!(toml, "actions.{name} = {{ type = 'bool', {triggers} }}").unwrap();
        if name != "act" {
            writeln!(toml, "contexts.game.bindings.{name} = 'e'").unwrap();
        }
    }
    let mut lines = Vec::new();
    let mut text = heading.join("\n") + "\nms      ";
    for column in (0..COLUMNS).step_by(10) {
        write!(text, "{:<10}", column * COLUMN_MS).unwrap();
    }
    writeln!(text, "{}", COLUMNS * COLUMN_MS).unwrap();
    for (index, (name, row)) in rows.filter(|&(name, _)| is_input(name)).enumerate() {
        toml += &declaration(name, index);
        let row = format!("{:_<COLUMNS$}", row.trim());
        let changes = format!("_{row}").into_bytes();
        for (column, pair) in changes.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
            lines.push((column * COLUMN_MS, command(name, index, pair[1])));
        }
        writeln!(text, "{name:<8}{row}").unwrap();
    }
    lines.sort_by_key(|(time, _)| *time);
    let script: String = lines.iter().map(|(time, command)| format!("{time}ms {command}\n")).collect();

    let map = Mapping::from_toml(&toml).unwrap();
    let test = || Harness::new(&map).script(&format!("{script}{}ms end", COLUMNS * COLUMN_MS));
    test().assert_same_edges_at_any_frame_rate();
    text + &String::from_iter(actions.iter().map(|(name, _)| outcome(test(), &map, name)))
}

/// What the mapping needs for the row of inputs at this index.
fn declaration(row: &str, index: usize) -> String {
    match row {
        "key" => "contexts.game.bindings.act = 'e'\n".to_owned(),
        "stick" => "contexts.game.bindings.act = 'pad.left_stick'\n".to_owned(),
        "cursor" => String::new(),
        action => format!("actions.{action} = 'bool'\ncontexts.game.bindings.{action} = '{index}'\n"),
    }
}

/// The script's line for a row that changes to this mark.
fn command(row: &str, index: usize, mark: u8) -> String {
    let digit = char::from(mark).to_digit(10).map(|digit| digit as i32);
    let verb = if mark == b'#' { "press" } else { "release" };
    match row {
        "key" => format!("{verb} e"),
        "stick" => {
            let place = digit.unwrap_or(5) - 1;
            format!("set pad.left_stick {} {}", place % 3 - 1, place / 3 - 1)
        }
        "cursor" => format!("set mouse.position {} 0", digit.unwrap()),
        _ => format!("{verb} {index}"),
    }
}

fn outcome(test: Harness, map: &Mapping, name: &str) -> String {
    let act = map.action::<bool>(name).unwrap();
    let (mut row, mut edges) = (['_'; COLUMNS], String::new());
    test.fps(1000).run_with(|input, _| {
        for event in input.events().iter().filter(|event| event.action() == act && event.is_edge()) {
            let time = event.time().as_millis() as usize;
            edges += if event.kind() == EventKind::Started { "\n        " } else { ", " };
            write!(edges, "{} {time}", event.kind()).unwrap();
            if event.kind() == EventKind::Triggered {
                row[time / COLUMN_MS] = '!';
            }
        }
        let now = input.now().as_millis() as usize;
        if now % COLUMN_MS == COLUMN_MS / 2 && row[now / COLUMN_MS] != '!' {
            row[now / COLUMN_MS] = match input.state(act) {
                ActionState::Triggered => '#',
                ActionState::Ongoing => '~',
                _ => '_',
            };
        }
    });
    format!("{name:<8}{}{edges}\n", String::from_iter(row))
}

#[test]
fn the_timelines_are_up_to_date() {
    let _lock = lock_for_rewriting();
    let page = Page::read("docs/triggers.md");
    let blocks = page.blocks();
    let timelines = blocks.iter().filter(|block| block.fence == "text,timeline");
    let drawn: Vec<_> = timelines.map(|block| (block, draw(block.body))).collect();
    assert!(!drawn.is_empty());
    page.assert_generated(&drawn);
}
