//! A tool plays a game's scripts without the game's code.

use keyloom::{Input, LoadError, Mapping, Script};

use crate::{play, text};

fn assumed(actions: &str, bindings: &str) -> Result<Mapping, LoadError> {
    Mapping::builder().toml("game.toml", &text(actions, bindings)).assume_registered().build()
}

#[test]
fn an_input_is_of_the_kind_that_the_script_uses_it_as() {
    let bindings = "look = 'my.gyro'\nsteer = 'my.tiller'\nhonk = 'my.horn'";
    let map = assumed("look = 'axis2d'\nsteer = 'axis3d'\nhonk = 'bool'", bindings).unwrap();
    let mut input = Input::new(&map);
    let moves = "0ms move my.gyro 3 4; 0ms move my.gyro 1; 0ms move my.unbound 1";
    play(&mut input, &format!("{moves}; 0ms set my.tiller 1; 0ms set my.tiller 0 0.5 1; 0ms press my.horn"));
    let values: Vec<_> = map.actions().map(|action| input.axes(action.handle())).collect();
    assert_eq!(values, [[4.0, 4.0, 0.0], [0.0, 0.5, 1.0], [1.0, 0.0, 0.0]]);

    let error = Script::parse("0ms move my.gyro 1\n0ms set my.gyro 1", &map).unwrap_err();
    assert_eq!(error.diagnostics()[0].message(), "`my.gyro` is a displacement, and takes another verb");
}

#[test]
fn one_too_many_names_the_limit() {
    let inputs = |count| (0..count).map(|index| format!("'my.input{index}',")).collect::<String>();
    let map = assumed("a = 'bool'", &format!("a = [{}]", inputs(1000))).unwrap();
    let script: String = (0..1001).map(|index| format!("0ms press my.input{index}\n")).collect();
    let errors = [assumed("a = 'bool'", &format!("a = [{}]", inputs(1001))).err(), Script::parse(&script, &map).err()];
    for error in errors {
        assert!(error.unwrap().diagnostics()[0].message().contains("beyond the limit of 1000 inputs"));
    }
}
