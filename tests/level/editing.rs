//! Whatever is drawn can be stored, undone, and played if nothing fatal is reported.

use glam::ivec2;
use grass_snake::edit::{Brush, EditableLevel, Editor, Fault, Mirror, Shape, Tile, Tool};
use grass_snake::level::{self, Level, MODES, UnvalidatedLevel};
use grass_snake::rules::Cell;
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
