//! Making a level in the game, with keys, the mouse and fingers.

use glam::{IVec2, Vec2, ivec2, vec2};
use grass_snake::app::{Input, Pointer, PointerPhase, Request};
use grass_snake::level::{self, Level, UnvalidatedLevel};
use grass_snake::rules::{Goal, Twist};
use grass_snake::view::WindowMetrics;
use grass_snake::view::editor::{Button, Camera, Toolbar};

use crate::player::*;

pub const YARD: &str = "name = 'Yard'\nmap = '''
.......
.......
>>1....
.......
.......'''";

pub fn editing(text: &str) -> Player {
    let mut player = Player::in_mode("garden");
    player.press("Escape");
    player.choose("Level editor");
    player.send(&[Input::Opened(text.into())]);
    player
}

impl Player {
    /// The map in storage, with spaces between its rows.
    pub fn stored_map(&self) -> String {
        let text = level::unpack(&self.levels().pop().unwrap().code).unwrap();
        let map = text.split("\"\"\"").nth(1).unwrap_or("bare");
        Vec::from_iter(map.split_whitespace()).join(" ")
    }

    pub fn stored_level(&self) -> Level {
        Level::from_code(&self.levels().pop().unwrap().code).unwrap()
    }

    /// The middle of a cell of `YARD`, while the view has not been moved.
    pub fn cell(&self, [x, y]: [i32; 2]) -> Vec2 {
        let layout = self.layout();
        let viewport =
            Camera::default().viewport(&layout, Toolbar::new(&layout).field, ivec2(7, 5));
        (viewport.origin + ivec2(x, y) * viewport.pitch + viewport.pitch / 2).as_vec2()
    }

    fn draw(&mut self, pointer: Pointer, cells: &[[i32; 2]]) {
        let at = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell)));
        self.send(&[Input::Pointer(pointer, PointerPhase::Down, at[0])]);
        (at.iter()).for_each(|&at| self.send(&[Input::Pointer(pointer, PointerPhase::Move, at)]));
        self.send(&[Input::Pointer(pointer, PointerPhase::Up, at[at.len() - 1])]);
    }

    fn push(&mut self, pointer: Pointer, button: Button) {
        let buttons = Toolbar::new(&self.layout()).buttons;
        let area = buttons.iter().find(|known| known.0 == button).unwrap().1;
        self.tap(pointer, self.middle(area));
    }

    fn type_text(&mut self, text: &str) {
        self.send(&Vec::from_iter(text.chars().map(Input::Typed)));
    }
}

#[test]
fn keys_alone_draw_a_level() {
    let mut player = editing(YARD);
    player.press("Up Up Space Right L Space Right Right Right Space");
    player.press("Key2 P Down Down Enter Key3 Down Down Space Left Left Space Key6 Up Space");
    assert_eq!(
        player.stored_map(),
        "..##### ....... >>1...* ....@.. ....A.A"
    );
    assert_eq!(player.stored_level().rules.goal, Goal::Burrow(5));
    player.press("Delete");
    assert_eq!(player.stored_level().rules.goal, Goal::Fill);
}

#[test]
fn the_mouse_and_a_finger_draw_alike_on_any_screen() {
    use grass_snake::edit::{Brush, Shape};
    for (pointer, size, density) in [
        (Pointer::Mouse, ivec2(1280, 720), 1.0),
        (Pointer::Finger(3), ivec2(1080, 1920), 3.0),
        (Pointer::Finger(0), ivec2(1688, 780), 2.0),
    ] {
        let mut player = editing(YARD);
        player.show_on(WindowMetrics::new(size, density));
        // A fast drag reports no position for some of the cells that it crosses.
        player.draw(pointer, &[[0, 0], [3, 0]]);
        player.push(pointer, Button::Shape(Shape::Frame));
        player.draw(pointer, &[[4, 2], [5, 1], [6, 4]]);
        player.push(pointer, Button::Brush(Brush::Start));
        player.draw(pointer, &[[1, 1], [1, 0]]);
        assert_eq!(
            player.stored_map(),
            "####... .1..... .^..### .^..#.# ....###"
        );
        player.push(pointer, Button::Undo);
        player.push(pointer, Button::Undo);
        player.push(pointer, Button::Redo);
        assert_eq!(
            player.stored_map(),
            "####... ....... >>1.### ....#.# ....###"
        );
    }
}

#[test]
fn a_stroke_is_mirrored_and_undone_as_one() {
    let maps = [
        "##...## ....... >>1.... ....... .......",
        "##..... ....... >>1.... ....... ##.....",
        "##...## ....... >>1.... ....... ##...##",
        "##..... ....... >>1.... ....... .....##",
    ];
    let mut player = editing(YARD);
    for map in maps {
        player.press("X");
        player.draw(Pointer::Mouse, &[[0, 0], [1, 0]]);
        assert_eq!(player.stored_map(), map);
        player.send(&[Input::Undo]);
        assert_eq!(player.stored_map(), "bare");
    }
}

#[test]
fn a_second_touch_removes_paint_turns_a_start_and_makes_a_portal_one_way() {
    let mut player = editing(YARD);
    for (brush, cell) in [("Key1", [6, 0]), ("Key3", [4, 0]), ("Key3", [4, 4])] {
        player.press(brush);
        player.draw(Pointer::Mouse, &[cell]);
    }
    for (brush, cell) in [("Key1", [6, 0]), ("Key3", [4, 0]), ("Key4", [2, 2])] {
        player.press(brush);
        player.draw(Pointer::Mouse, &[cell]);
    }
    assert_eq!(
        player.stored_map(),
        "..v.a.. ..v.... ..1.... ....... ....A.."
    );
}

#[test]
fn the_right_button_erases_and_a_broad_stroke_spares_the_start() {
    let mut player = editing(YARD);
    player.press("B");
    player.draw(Pointer::Mouse, &[[0, 1], [6, 3]]);
    player.press("P");
    let hover = |cell| Input::Pointer(Pointer::Mouse, PointerPhase::Move, player.cell(cell));
    player.send(&[
        hover([3, 2]),
        Input::RightClick,
        hover([6, 2]),
        Input::RightRelease,
        hover([6, 3]),
    ]);
    assert_eq!(
        player.stored_map(),
        "....... ####### >>1.... ####### ......."
    );
}

#[test]
fn two_fingers_zoom_and_draw_nothing() {
    let mut player = editing("size = '60x60'");
    let before = player.frame.sprites.clone();
    let touch = |finger, stroke, x| Input::Pointer(Pointer::Finger(finger), stroke, vec2(x, 400.0));
    player.send(&[
        touch(0, PointerPhase::Down, 500.0),
        touch(0, PointerPhase::Move, 480.0),
    ]);
    player.send(&[
        touch(1, PointerPhase::Down, 600.0),
        touch(1, PointerPhase::Move, 900.0),
    ]);
    player.send(&[
        touch(1, PointerPhase::Up, 900.0),
        touch(0, PointerPhase::Move, 300.0),
    ]);
    player.send(&[touch(0, PointerPhase::Up, 300.0)]);
    player.wait(3);
    assert!(player.frame.sprites.len() < before.len());
    assert_eq!(player.stored_map(), "bare");
}

#[test]
fn faults_are_pointed_out_and_only_fatal_ones_stop_a_playtest() {
    let cases: [(_, &[_], _, _); 3] = [
        ("Key1", &[[3, 2]], "A start faces a wall", true),
        ("Key1", &[[5, 0], [6, 1]], "Sealed floor", true),
        ("Key3", &[[5, 0]], "A portal has no other end", false),
    ];
    for (brush, cells, fault, can_be_tried) in cases {
        let mut player = editing(YARD);
        assert!(!player.says(fault));
        player.press(brush);
        player.draw(Pointer::Mouse, cells);
        player.expect(fault);
        player.press("T");
        assert_eq!(!player.says("Editor"), can_be_tried, "{fault}");
    }
}

#[test]
fn one_key_tries_the_level_and_comes_back_at_any_time() {
    let mut player = editing(YARD);
    player.press("Right Right Right Space");
    for steps in [0, 1, 3] {
        player.press("T");
        assert_eq!((player.steps(), player.head()), (0, ivec2(2, 2)));
        if steps > 0 {
            player.press("Right");
            player.take_steps(steps);
        }
        assert_eq!(player.is_alive(), steps < 3);
        player.press("T");
        player.expect("Editor: Yard");
    }
    player.press("Z");
    assert_eq!(player.stored_map(), "bare", "the history lasts");
    assert_eq!((player.runs(), player.save()), Default::default());
}

#[test]
fn a_rival_is_steered_by_a_bot() {
    let mut player = editing(YARD);
    player.press("Key5");
    player.draw(Pointer::Mouse, &[[6, 4], [6, 3]]);
    player.press("T Up");
    player.take_steps(3);
    assert_eq!(player.app.world().winner(), Some(1));
}

#[test]
fn the_menus_set_name_size_rules_and_twists() {
    let mut player = editing(YARD);
    player.press("Right Right Right Right Space Escape");
    player.choose("Name");
    player.type_text(" Mü \"x\"!");
    player.press("M Backspace Enter");
    player.choose("Size");
    player.press("Left Left Left Right Right Right Right Escape");
    player.choose("Rules");
    player.choose("Edges wrap");
    player.press("Escape");
    player.choose("Twists");
    player.choose("Night");
    let level = player.stored_level();
    assert_eq!(level.name, "Mü \"x\"");
    assert!(level.rules.wrap && level.rules.twists.contains(Twist::Night));
    assert!(
        player.stored_map().contains(" >>1...#. "),
        "what was cut off comes back"
    );
    assert_eq!(player.save().settings, Default::default());
}

#[test]
fn a_size_can_be_typed_and_a_bad_one_is_explained() {
    let mut player = editing(YARD);
    player.press("Escape");
    player.choose("Size");
    player.choose("Type a size");
    player.type_text("1001x2");
    player.press("Enter");
    player.expect("from 1 to 1000");
    player.send(&[Input::Answer(Some("2 x 2".into()))]);
    assert_eq!(
        player.stored_level().size(),
        ivec2(2, 2),
        "and the start has moved in"
    );
}

#[test]
fn a_phone_is_asked_for_text() {
    let mut player = editing(YARD);
    player.push(Pointer::Finger(0), Button::Setup);
    let name = player.app.targets()[1].centre().as_vec2();
    player.tap(Pointer::Finger(0), name);
    let asks =
        |request: &Request| matches!(request, Request::Ask { answer, .. } if answer == "Yard");
    assert!(player.requests.iter().any(asks));
    player.send(&[Input::Answer(Some("Pond".into()))]);
    assert_eq!(player.stored_level().name, "Pond");
}

#[test]
fn unfinished_work_comes_back_after_closing_until_the_editor_is_left() {
    let mut player = editing(YARD);
    player.press("Key3 Up Space");
    player.send(&[Input::Closing]);
    let mut again = player.relaunch();
    again.expect("Editor: Yard");
    again.press("Key2 Right Space");
    assert_eq!(
        again.stored_map(),
        "....... ..A.... >>1*... ....... ......."
    );
    again.press("Q");
    again.focus("Yard");
    again.expect("unfinished");
    assert_eq!(again.levels().len(), 1);
    assert!(!again.relaunch().says("Editor"));
}

#[test]
fn a_level_in_the_list_is_shared_copied_played_and_deleted() {
    let mut player = editing(YARD);
    player.press("Up Space Q");
    let level = player.stored_level();
    player.choose("Yard");
    player.choose("Copy a link");
    assert_eq!(Level::from_code(&player.copied()).as_ref(), Ok(&level));
    player.choose("Save as a file");
    let file = Request::Download {
        name: "snake-yard.toml".into(),
        text: level.to_toml(),
    };
    assert!(player.requests.contains(&file));
    player.choose("Duplicate");
    player.choose("Yard 2");
    player.choose("Delete");
    player.choose("Delete it for good");
    assert_eq!((player.levels().len(), player.stored_level()), (1, level));
    player.choose("Yard");
    player.choose("Play");
    assert!(player.app.world().board().is_wall(ivec2(2, 1)));
}

#[test]
fn another_games_level_opens_in_the_editor_with_what_was_left_out() {
    let mut player = editing("name = Pen\ncolour = red\nstart\n#####\n# @ #\n#####\nend");
    player.expect("Editor: Pen · 5×3");
    player.expect("colour");
    player.press("Right Key2 Space");
    assert_eq!(player.stored_map(), "##### #>1*# #####");
}

#[test]
fn a_huge_level_costs_what_is_in_view_and_is_stored_in_a_pause_between_edits() {
    let mut player = editing("size = '1000x1000'");
    player.press("X X X R Up Up Space Up Up Right Right Space");
    assert!(player.frame.sprites.len() < 4000 && !player.frame.still);
    assert!(player.levels().is_empty());
    player.wait_until(|player| player.frame.still);
    player.expect("Sealed floor");
    let stored = UnvalidatedLevel::from_code(&player.levels()[0].code).unwrap();
    assert_eq!(
        (stored.layout.size, stored.layout.walls.len()),
        (IVec2::splat(1000), 32)
    );

    player.press("P Down Down Down Space");
    player.send(&[Input::Closing]);
    let closed = player.levels();
    assert_eq!(
        UnvalidatedLevel::from_code(&closed[0].code)
            .unwrap()
            .layout
            .walls
            .len(),
        36
    );
}
