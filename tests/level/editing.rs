//! Whatever is drawn can be stored, undone, and played if nothing fatal is reported.

use glam::ivec2;
use grass_snake::edit::{Brush, EditableLevel, Editor, Fault, Mirror, Shape, Tile, Tool};
use grass_snake::level::{self, CampaignLevel, Level, MODES, UnvalidatedLevel};
use grass_snake::rules::{Cell, Direction, Outcome, World};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Its snakes run over an edge and through a portal.
const TANGLE: &str = "map = '''\n>1.A<<>\n.2<A...\n..#B.b*'''\nrules.wrap = true";

fn pick<T: Copy>(random: &mut Xoshiro256PlusPlus, options: &[T]) -> T {
    options[random.random_range(0..options.len() as u32) as usize]
}

fn edit_at_random(editor: &mut Editor, random: &mut Xoshiro256PlusPlus) {
    let size = editor.level().size();
    let cell = |random: &mut Xoshiro256PlusPlus| {
        ivec2(
            random.random_range(-1..=size.x),
            random.random_range(-1..=size.y),
        )
    };
    match random.random_range(0..20) {
        0 => editor.resize(ivec2(
            random.random_range(1..12),
            random.random_range(1..12),
        )),
        1 => editor.amend(|level| level.rules.wrap ^= true),
        _ => {
            let tool = Tool {
                brush: pick(random, &Brush::ALL),
                shape: pick(random, &Shape::ALL),
                mirror: pick(random, &Mirror::ALL),
            };
            let _ = editor.begin_stroke(tool, cell(random));
            for _ in 0..random.random_range(0..3) {
                let _ = editor.drag(cell(random));
            }
            editor.end_stroke();
        }
    }
    editor.commit();
}

fn check_report(editor: &mut Editor, level: &Level) {
    editor.check();
    let world = level.world(0);
    let edited = editor.level();
    let reached = (world.board()).reachable_from(world.snakes().iter().map(|snake| snake.head()));
    let is_floor = |&cell: &Cell| !matches!(edited.tile(cell), Tile::Wall | Tile::Portal);
    let sealed = (world.board().cells().filter(is_floor)).find(|cell| !reached.contains(cell));
    let reported = editor.report().faults.iter().find_map(|fault| match fault {
        Fault::SealedFloor(cell) => Some(*cell),
        _ => None,
    });
    assert_eq!(reported, sealed, "{}", level.to_toml());
}

#[test]
fn random_edits_read_back_the_same_and_can_all_be_undone() {
    let mut playable = 0;
    for seed in 0..400 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let start = Level::parse([TANGLE, "size = '9x7'"][seed as usize % 2]).unwrap();
        let mut editor = Editor::new(EditableLevel::new(UnvalidatedLevel::of(start)));
        let mut history = vec![editor.level().clone()];
        for _ in 0..25 {
            edit_at_random(&mut editor, &mut random);
            let code = editor.level().to_unvalidated().into_code();
            let text = level::unpack(&code).unwrap();
            let read = UnvalidatedLevel::from_code(&code)
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(
                EditableLevel::new(read).to_unvalidated().into_code(),
                code,
                "{text}"
            );
            assert_eq!(
                editor.level().finish().is_ok(),
                Level::parse(&text).is_ok(),
                "{text}"
            );
            if let Ok(level) = editor.level().finish() {
                assert_eq!(Level::parse(&text).unwrap(), level, "{text}");
                check_report(&mut editor, &level);
                playable += 1;
            }
            history.push(editor.level().clone());
        }
        history.dedup();
        for earlier in history.iter().rev().skip(1) {
            editor.undo();
            assert_eq!(editor.level(), earlier);
        }
        assert!(!editor.can_undo());
        history.iter().for_each(|_| editor.redo());
        assert_eq!(Some(editor.level()), history.last());
    }
    assert!(playable > 3000);
}

#[test]
fn a_level_passes_through_the_editor_unchanged() {
    let modes = MODES.map(|mode| level::mode(mode).unwrap());
    for mut level in modes.into_iter().chain(Level::parse(TANGLE)) {
        level.look.fit = false;
        assert_eq!(
            EditableLevel::new(UnvalidatedLevel::of(level.clone())).finish(),
            Ok(level)
        );
    }
}

#[test]
fn the_limits_on_portals_and_snakes_are_named() {
    for (brush, most, limit) in [
        (Brush::Portal, 50, "25 pairs"),
        (Brush::Rival, 5, "6 snakes"),
    ] {
        let bare = Level::parse("size = '60x20'").unwrap();
        let mut editor = Editor::new(EditableLevel::new(UnvalidatedLevel::of(bare)));
        let tool = Tool {
            brush,
            ..Tool::default()
        };
        let mut place = |x| editor.begin_stroke(tool, ivec2(x, 2 + x % 3 * 2));
        assert!((0..most).all(|x| place(x).is_ok()));
        assert!(place(most).unwrap_err().to_string().contains(limit));
        assert!(editor.level().finish().is_ok());
    }
}

/// The level on `map`, whose rows are separated by spaces, under `rules` separated by semicolons.
fn level_on(map: &str, rules: &str) -> UnvalidatedLevel {
    let map = map.replace(' ', "\n");
    let rules = rules.replace(';', "\n");
    UnvalidatedLevel::parse(&format!("map = '''{map}'''\n[rules]\n{rules}")).unwrap()
}

/// The faults of `level`, and the number of frames that it took to find them.
fn check(level: UnvalidatedLevel) -> (Vec<Fault>, u32) {
    let mut editor = Editor::new(EditableLevel::new(level));
    let mut frames = 0;
    while !editor.is_checked() {
        editor.check();
        frames += 1;
    }
    (editor.report().faults.clone(), frames)
}

fn says_unwinnable(fault: &Fault) -> bool {
    use Fault::*;
    matches!(
        fault,
        NoWayToBurrow(_) | TooFewApples | NoRoomForApples | NoGrowth
    )
}

#[test]
fn a_level_that_cannot_be_won_gets_a_warning() {
    use Fault::*;
    let room = ">1*. ..*.";
    let notch = "#*## >1.. ...@";
    let one_way = "@.>1.A ###### a..### #..###";
    let no_way = Some(NoWayToBurrow(ivec2(0, 0)));
    for (map, rules, fault) in [
        (room, "", None),
        (room, "growth = 0", Some(NoGrowth)),
        (room, "apples = 0", Some(TooFewApples)),
        (room, "apples = 0; growth = 3", None),
        (room, "apples = 0; extra_apple_percent = 1", None),
        (room, "apples = 0; extra_apple_points = 2", None),
        (
            room,
            "apples = 0; extra_apple_points = 3",
            Some(TooFewApples),
        ),
        (
            room,
            "apples = 0; extra_apple_points = 3; bonus_every = 2",
            None,
        ),
        (room, "apples = 0; goal = '2 apples'", None),
        (room, "apples = 0; goal = '3 apples'", Some(TooFewApples)),
        // Filling the board wins before the number is reached.
        (room, "goal = '99 apples'", None),
        (">1.. ..2<", "apples = 0; goal = '3 apples'", None),
        // A closed burrow always brings an apple.
        (
            ">1.. ...@",
            "apples = 0; goal = '5 apples, then burrow'",
            None,
        ),
        (
            ">1.. ...@",
            "goal = '7 apples, then burrow'",
            Some(NoRoomForApples),
        ),
        (
            ">1.. ...@",
            "goal = '7 apples, then burrow'; growth = 0",
            None,
        ),
        // The map's apple kills, and keeps any other from appearing.
        (notch, "goal = '1 apples, then burrow'", Some(TooFewApples)),
        (notch, "goal = '1 apples, then burrow'; apples = 2", None),
        (
            notch,
            "goal = '1 apples, then burrow'; twists = ['twin']",
            None,
        ),
        (one_way, "goal = '1 apples, then burrow'", no_way),
        (
            one_way,
            "goal = '1 apples, then burrow'; twists = ['twin']",
            None,
        ),
        ("@.>1.. ######", "goal = '1 apples, then burrow'", no_way),
        ("@.>1.. ####..", "goal = '1 apples, then burrow'", None),
        (
            ">1.#>2@",
            "goal = '1 apples, then burrow'",
            Some(SealedBurrow(ivec2(6, 0))),
        ),
        (
            "@#>1.",
            "goal = '1 apples, then burrow'; twists = ['peaceful']",
            None,
        ),
    ] {
        let (faults, _) = check(level_on(map, rules));
        assert_eq!(faults, Vec::from_iter(fault), "{map} {rules}");
        assert!(faults.iter().all(|fault| fault.to_string().len() <= 44));
    }
}

/// Whether some moves win within `depth` steps.
fn can_win(world: &World, depth: u32) -> bool {
    if world.outcome() != Outcome::Playing || depth == 0 {
        return world.outcome() == Outcome::Won;
    }
    let turns = Direction::ALL.into_iter();
    turns
        .filter(|&turn| world.snakes()[0].can_turn(turn))
        .any(|turn| {
            let mut next = world.clone();
            next.step(&[turn]);
            can_win(&next, depth - 1)
        })
}

#[test]
fn no_level_with_such_a_warning_can_be_won() {
    let mut warned = 0;
    for seed in 0..3000 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cells = [(); 9].map(|()| pick(random, &['.', '.', '.', '#', '#', '*']));
        let goal = pick(
            random,
            &[
                "fill",
                "2 apples",
                "1 apples, then burrow",
                "3 apples, then burrow",
            ],
        );
        if goal.ends_with("burrow") {
            cells[pick(random, &[0, 2, 6, 7, 8])] = '@';
        }
        cells[3] = pick(random, &['>', '>', '.']);
        cells[4] = '1';
        let rows: Vec<_> = cells.chunks(3).map(String::from_iter).collect();
        let rules = format!(
            "goal = '{goal}'; apples = {}; growth = {}; wrap = {}; twists = [{}]",
            random.random_range(0..2),
            random.random_range(0..3),
            random.random_range(0..4) == 0,
            pick(
                random,
                &["", "", "'twin'", "'portals'", "'magnet'", "'dotted'"]
            ),
        );
        let (faults, _) = check(level_on(&rows.join(" "), &rules));
        if faults.iter().any(says_unwinnable) {
            let level = level_on(&rows.join(" "), &rules).finish().unwrap();
            assert!(!can_win(&level.world(seed), 7), "{}", level.to_toml());
            warned += 1;
        }
    }
    assert!(warned > 500, "{warned}");
}

#[test]
fn no_campaign_level_or_mode_gets_a_warning() {
    let campaign = CampaignLevel::all().map(|level| level.level().clone());
    for level in campaign.chain(MODES.map(|mode| level::mode(mode).unwrap())) {
        let name = level.name.clone();
        assert_eq!(check(UnvalidatedLevel::of(level)).0, [], "{name}");
    }
}

#[test]
#[ignore = "needs Debian's gnome-nibbles"]
fn no_level_of_nibbles_is_called_unwinnable() {
    for file in std::fs::read_dir("/usr/share/gnome-nibbles/levels").unwrap() {
        let path = file.unwrap().path();
        let level = Level::from_text(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let (faults, _) = check(UnvalidatedLevel::of(level));
        assert!(!faults.iter().any(says_unwinnable), "{path:?}: {faults:?}");
    }
}

#[test]
fn only_a_huge_board_takes_several_frames_to_check() {
    let bare =
        |size| UnvalidatedLevel::parse(&format!("size = '{size}'\nrules.growth = 0")).unwrap();
    assert_eq!(check(bare("90x90")), (vec![Fault::NoGrowth], 1));
    let (faults, frames) = check(bare("1000x1000"));
    assert_eq!(faults, [Fault::NoGrowth]);
    assert!(frames > 60, "{frames}");
}
