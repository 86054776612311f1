//! A snapshot test of a mapping. In a game, the body of `main` is a `#[test]`.

use keyloom::{Harness, Mapping};

fn main() {
    let map = Mapping::from_toml(include_str!("../mappings/third_person.toml")).unwrap();
    let test = Harness::new(&map).fps(10).press("e").wait_ms(500).release("e");

    // Leave out the `@"..."`, and insta keeps the snapshot in a file.
    insta::assert_snapshot!(test.trace().edges(), @"
      0.000 ms  interact  started
    400.000 ms  interact  triggered
    400.000 ms  interact  completed
    ");
    test.assert_same_edges_at_any_frame_rate();
    print!("{}", test.trace());
}
