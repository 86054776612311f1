use std::io::ErrorKind;

use keyloom::{FrameRate, Harness, Input, Playback, Script};

use crate::mapping;

const PULSE: &str = "fire = { type = 'bool', triggers = [{ pulse = '1ms' }] }";

#[test]
fn a_long_trace_is_the_same_when_it_is_streamed() {
    let map = mapping(
        &format!("{PULSE}\nwalk = 'axis1d'\ncomes_late = 'bool'\nnever_comes_at_all = 'bool'"),
        "fire = 'f'\nwalk = 'pad.right_trigger'\ncomes_late = 'l'\nnever_comes_at_all = 'n'",
    );
    let text = "0s press f\n1s set pad.right_trigger 1\n25s set pad.right_trigger 0.7\n29s press l\n42s end";
    let mut streamed = Vec::new();
    let playback = Playback::new(&Script::parse(text, &map).unwrap(), FrameRate::new(10));
    playback.write_trace(&mut Input::new(&map), &mut streamed).unwrap();
    let whole = Harness::new(&map).script(text).fps(10).trace().to_string();
    assert!(whole.lines().count() > 40_000 && whole.contains("triggered x239"));
    assert!(String::from_utf8(streamed).unwrap() == whole);
}

#[test]
fn the_first_lines_are_written_long_before_the_end() {
    let map = mapping(PULSE, "fire = 'f'");
    let mut input = Input::new(&map);
    let mut start = [0; 26];
    let playback = Playback::new(&Script::parse("0s press f\n24h end", &map).unwrap(), None);
    assert_eq!(playback.write_trace(&mut input, &mut start[..]).unwrap_err().kind(), ErrorKind::WriteZero);
    assert_eq!(&start, b"     0.000 ms  fire  start");
    assert!(input.now().as_secs() < 60);
}
