//! The editor changes nothing that it was not asked to: games, records, rivals and names all stay.

use std::time::Duration;

use grass_snake::app::{Input, Pointer, PointerPhase, Request};
use grass_snake::level;
use grass_snake::rules::Goal;
use grass_snake::save::{Save, Speed};

use crate::editor::{YARD, editing};
use crate::menus::open;
use crate::player::*;

const DUO: &str = "rules.goal = 'last alive'\nmap = '''
.......
.......
>>1....
.......
....2<<'''";

#[test]
fn a_paused_game_waits_unseen_behind_the_editor_and_its_playtests() {
    let mut player = Player::in_mode("garden");
    player.eat(2);
    player.press("P");
    let codes = |player: &Player| Vec::from_iter(player.runs().into_iter().map(|run| run.code));
    let (world, runs, save) = (player.app.world().clone(), codes(&player), player.save());
    open(&mut player, &["Level editor", "New level"]);
    for input in [Input::FocusLost, Input::Opened("hello".into()), key("Up")] {
        player.tick(&[input], Duration::from_millis(600));
        player.expect("Editor");
    }
    // A new level is Garden's board, but a playtest of it is no game of Garden.
    player.press("T");
    player.eat(3);
    player.press("T Q Escape");
    player.expect("Paused. Score 2. Best 2. Menu: ");
    assert_eq!(
        (player.app.world(), codes(&player), player.save()),
        (&world, runs, save)
    );

    player.choose("Level editor");
    player.choose("New level");
    player.press("T Up");
    player.take_steps(1);
    player.send(&[Input::Closing]);
    assert_eq!(*player.relaunch().app.world(), world);
}

#[test]
fn rivals_outlast_a_burrow_a_cut_that_is_taken_back_and_the_eraser_on_your_start() {
    for keys in [
        "Key6 Up Space Space",
        "Escape Down Down Enter Left Right",
        "Delete Key4 Up Space",
    ] {
        let mut player = editing(DUO);
        player.press(keys);
        player.press("T");
        assert_eq!(player.app.world().snakes().len(), 2, "{keys}");
    }
    editing(&DUO.replace("last alive", "fill")).expect("Rivals need a goal");
}

#[test]
fn a_goal_outlasts_a_burrow() {
    let mut player = editing(&format!("rules.goal = '25 apples'\n{YARD}"));
    player.press("Key6 Up Space Space");
    assert_eq!(player.stored_level().rules.goal, Goal::Apples(25));
}

#[test]
fn a_level_keeps_its_name_its_hint_and_its_credit() {
    let level = editing("name = 'Dusk'\nabout = 'Mind the dark'\nsize = '17x15'").stored_level();
    assert_eq!([level.name, level.about], ["Dusk", "Mind the dark"]);
    let level = editing("author = Ada\nstart\n#####\n# @ #\n#####\nend").stored_level();
    assert!(level.about.contains("Ada"));
}

#[test]
fn a_copy_has_the_normal_speed() {
    let mut save = Save::default();
    save.settings.speed = Speed::Fast;
    let mut player = Player::with_save(level::mode("garden").unwrap(), save);
    open(&mut player, &["Level editor", "Edit a copy"]);
    player.press("Up Space");
    assert_eq!(player.stored_level().rules.step_ms, 135);
}

#[test]
fn a_line_that_a_key_began_is_dropped_by_other_keys_and_finished_by_the_mouse() {
    for other in ["Delete", "Escape", "Z", "T T"] {
        let mut player = editing(YARD);
        player.press(&format!("L Up Space Right Right {other}"));
        assert_eq!(player.stored_map(), "bare", "{other}");
    }
    let mut player = editing(YARD);
    player.press("L Up Space");
    let end = player.cell([5, 1]);
    player.send(&[Input::Pointer(Pointer::Mouse, PointerPhase::Move, end)]);
    player.tap(Pointer::Mouse, end);
    assert_eq!(
        player.stored_map(),
        "....... ..####. >>1.... ....... ......."
    );
}

#[test]
fn a_sealed_burrow_is_listed_as_unfinished() {
    let mut player = editing(YARD);
    player.press("Key6 Up Up Left Left Space Key1 Right Space Down Left Space");
    player.expect("sealed off");
    player.press("Q");
    player.focus("Yard");
    player.expect("unfinished");
}

#[test]
fn an_unfinished_level_leaves_as_a_file_and_comes_back() {
    let mut player = editing(YARD);
    player.press("Key3 Up Space Escape");
    player.choose("Save as a file");
    let Some(Request::Download { text, .. }) = player.requests.last() else {
        panic!("no file")
    };
    assert_eq!(editing(text).stored_map(), player.stored_map());
}

#[test]
fn a_twist_that_does_not_fit_is_pointed_out() {
    let mut player = editing(DUO);
    player.press("Escape");
    player.choose("Twists");
    player.choose("Mirror");
    player.press("Escape Escape");
    player.expect("A twist does not fit");
}

#[test]
fn a_map_with_no_start_opens_to_be_mended_but_an_empty_one_does_not() {
    let mut player = editing("map = '....'");
    player.expect("needs a start");
    player.press("Key4 Space T");
    assert_eq!(player.app.world().board().size().x, 4);
    let player = editing("map = ''");
    player.expect("expected a snake's head");
    assert_eq!(player.levels(), []);
}
