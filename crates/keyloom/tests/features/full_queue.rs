//! A queue that is full of events for much later still lets the present through.

use std::time::Duration;

use keyloom::{DeviceEvent, Input, Key};

use crate::{edges, mapping, ms};

const LIMIT: u64 = 65_536;
const HOUR: Duration = Duration::from_secs(3600);

fn walker() -> Input {
    let mut input = Input::new(&mapping("walk = 'bool'\nlook = 'axis2d'", "walk = 'w'\nlook = 'mouse.motion'"));
    input.handle(DeviceEvent::press(Key::W));
    input.update(ms(10));
    input
}

#[test]
fn taps_keep_their_times_while_it_is_full_of_the_far_future() {
    let mut input = walker();
    for index in 0..LIMIT + 10 {
        input.handle_at(HOUR + ms(index), DeviceEvent::release(Key::W));
    }
    input.handle(DeviceEvent::release(Key::W));
    input.handle_at(ms(12), DeviceEvent::press(Key::W));
    input.handle_at(ms(14), DeviceEvent::release(Key::W));
    input.update(ms(10));
    assert_eq!(edges(&input), ["walk:completed@10", "walk:started@12", "walk:triggered@12", "walk:completed@14"]);
}

#[test]
fn a_release_beyond_the_limit_is_not_put_off_until_a_later_one() {
    for order in [[HOUR, ms(15)], [ms(15), HOUR]] {
        let mut input = walker();
        for _ in 0..LIMIT {
            input.handle(DeviceEvent::press(Key::X));
        }
        for time in order {
            input.handle_at(time, DeviceEvent::release(Key::W));
        }
        input.update(ms(10));
        assert_eq!(edges(&input), ["walk:completed@15"]);
    }
}

#[test]
fn motion_beyond_the_limit_is_summed_and_stays_near_its_time() {
    let mut input = walker();
    let look = input.mapping().action::<[f32; 2]>("look").unwrap();
    for index in 0..LIMIT + 1000 {
        input.handle_at(HOUR + ms(index), DeviceEvent::MouseMotion([1.0, 0.0]));
    }
    input.handle(DeviceEvent::MouseMotion([0.0, 3.0]));
    input.update(ms(10));
    assert_eq!(input.value(look), [0.0, 3.0]);
    input.update(2 * HOUR);
    assert_eq!(input.value(look), [(LIMIT + 1000) as f32, 0.0]);
}
