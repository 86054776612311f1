//! Actions fired at nearly the same time.

use crate::support::{Case, case};

/// `a`, `b` and `c` are bools on those keys.
fn together(parameters: &str) -> Case {
    let act = format!("act = {{ type = 'bool', triggers = [{{ together = {{ {parameters} }} }}] }}");
    case(&format!("{act}; a = 'bool'; b = 'bool'; c = 'bool'"), "a = 'a'; b = 'b'; c = 'c'")
}

const AB: &str = "actions = ['a', 'b']";

#[test]
fn it_is_triggered_in_either_order_until_one_ends() {
    together(AB).play("0 +a; 49 +b; 200 -a; 300 -b").edges("act", "started@0 triggered@49 completed@200");
    together(AB).play("0 +b; 0 +a; 200 -a; 300 -b").edges("act", "on@0 completed@200");
}

#[test]
fn it_gives_up_when_the_window_closes_or_one_ends_first() {
    together(AB).play("0 +a; 50 +b").edges("act", "started@0 canceled@50 started@50 canceled@100");
    together("actions = ['a', 'b', 'c']")
        .play("0 +a; 10 +b; 20 -a; 30 +c; 35 +a")
        .edges("act", "started@0 canceled@20 started@30 canceled@80");
}

#[test]
fn one_that_is_still_held_does_not_count_again() {
    together(AB)
        .play("0 +a; 10 +b; 20 -b; 30 +b")
        .edges("act", "started@0 triggered@10 completed@20 started@30 canceled@80");
}

#[test]
fn a_scaled_window_follows_the_time_scale() {
    together(&format!("{AB}, scaled = true"))
        .play("0 time_scale 0.5; 0 +a; 90 +b; 150 -b")
        .edges("act", "started@0 triggered@90 completed@150");
}

#[test]
fn a_forced_end_stops_it() {
    together(AB).play("0 +a; 10 +b; 20 focus lost").edges("act", "started@0 triggered@10 completed@20");
    together(AB).play("0 +a; 10 reset act; 20 +b").edges("act", "started@0 canceled@10 started@20 canceled@70");
}
