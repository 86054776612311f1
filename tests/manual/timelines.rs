//! Draws the timelines of `docs/triggers.md` from real runs.
//!
//! A timeline's block is its own source: the `triggers` of an action called `act`, and a row for each key with `#`
//! where it is down. `act` is bound to E, and any other row is an action of that name with a key of its own. The ruler,
//! the `act` row and the list of edges are generated.

use std::fmt::Write;

use keyloom::{ActionState, EventKind, Harness, Mapping};

use crate::page::Page;

const COLUMNS: usize = 60;
const COLUMN_MS: usize = 20;

fn draw(source: &str) -> String {
    let triggers = source.lines().next().unwrap();
    let rows = source.lines().filter_map(|line| line.split_once(' ')).map(|(name, row)| (name, row.trim()));
    let keys: Vec<_> = rows.filter(|(name, row)| *name != "act" && row.starts_with(['_', '#'])).collect();

    let mut toml = format!("contexts.game.active = true\nactions.act = {{ type = 'bool', {triggers} }}\n");
    let mut lines = Vec::new();
    let mut text = format!("{triggers}\nms      ");
    (0..COLUMNS).step_by(10).for_each(|column| write!(text, "{:<10}", column * COLUMN_MS).unwrap());
    writeln!(text, "{}", COLUMNS * COLUMN_MS).unwrap();
    for (index, (name, row)) in keys.into_iter().enumerate() {
        let (action, key) = if name == "key" { ("act", "e".to_owned()) } else { (name, index.to_string()) };
        writeln!(toml, "contexts.game.bindings.{action} = '{key}'").unwrap();
        if action != "act" {
            writeln!(toml, "actions.{action} = 'bool'").unwrap();
        }
        let row = format!("{row:_<COLUMNS$}");
        let changes = format!("_{row}").into_bytes();
        for (column, pair) in changes.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
            lines.push((column * COLUMN_MS, if pair[1] == b'#' { "press" } else { "release" }, key.clone()));
        }
        writeln!(text, "{name:<8}{row}").unwrap();
    }
    lines.sort_by_key(|(time, ..)| *time);
    let script: String = lines.iter().map(|(time, verb, key)| format!("{time}ms {verb} {key}\n")).collect();

    let map = Mapping::from_toml(&toml).unwrap();
    let test = Harness::new(&map).script(&format!("{script}{}ms end", COLUMNS * COLUMN_MS));
    test.assert_same_edges_at_any_frame_rate();
    text + &outcome(test, &map)
}

fn outcome(test: Harness, map: &Mapping) -> String {
    let act = map.action::<bool>("act").unwrap();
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
    format!("act     {}{edges}\n", String::from_iter(row))
}

#[test]
fn the_timelines_are_up_to_date() {
    let page = Page::read("docs/triggers.md");
    let blocks = page.blocks();
    let timelines = blocks.iter().filter(|block| block.fence == "text,timeline");
    let drawn: Vec<_> = timelines.map(|block| (block, draw(block.body))).collect();
    assert!(!drawn.is_empty());
    page.assert_generated(&drawn);
}
