//! Thousands of random frames, checked on their pixels.

use glam::{IVec2, Vec2, ivec2};
use grass_snake::level::Level;
use grass_snake::level::{SkinId, ThemeId};
use grass_snake::play::{Game, Pace};
use grass_snake::rules::{Direction, Event, Rules};
use grass_snake::view::*;
use image::RgbaImage;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::player::{FRAME, snake_sprites};

const BOARD: IVec2 = ivec2(7, 6);
const SIZE: IVec2 = ivec2(BOARD.x * CELL, BOARD.y * CELL);
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The snake on black, in a picture whose edges wrap.
struct Shot(RgbaImage);

impl Shot {
    fn of(game: &Game, view: &BoardView, skin: usize) -> Self {
        let style = Style {
            theme: Theme::of(ThemeId::Garden),
            skin: SkinId::ALL[skin],
            food: art::APPLE,
            reduced_motion: false,
        };
        let mut sprites = Vec::new();
        view.draw_board(
            &mut Canvas::new(&mut sprites, SIZE, 1.0, style.theme),
            game.world(),
            style,
        );
        Self(blit(&snake_sprites(&sprites), SIZE))
    }

    fn colour(&self, p: IVec2) -> [u8; 4] {
        let p = p.rem_euclid(SIZE);
        self.0.get_pixel(p.x as u32, p.y as u32).0
    }

    fn has(&self, p: IVec2) -> bool {
        self.colour(p) != [0, 0, 0, 255]
    }

    fn pixels(&self) -> Vec<IVec2> {
        Rect::new(IVec2::ZERO, SIZE)
            .points()
            .filter(|&p| self.has(p))
            .collect()
    }

    fn is_one_piece(&self, pixels: &[IVec2]) -> bool {
        let mut seen = vec![false; (SIZE.x * SIZE.y) as usize];
        let (mut open, mut reached) = (vec![pixels[0]], 0);
        while let Some(p) = open.pop() {
            if self.has(p) && !std::mem::replace(&mut seen[(p.y * SIZE.x + p.x) as usize], true) {
                reached += 1;
                // An outline may go round a curve diagonally.
                open.extend(
                    Rect::around(p, IVec2::splat(3))
                        .points()
                        .map(|p| p.rem_euclid(SIZE)),
                );
            }
        }
        reached == pixels.len()
    }

    /// Whether `pixels` all lie within half a cell of this snake.
    fn is_near(&self, pixels: &[IVec2]) -> bool {
        let disc = || {
            Rect::around(IVec2::ZERO, IVec2::splat(CELL + 1))
                .points()
                .filter(|d| d.length_squared() <= CELL * CELL / 4)
        };
        pixels
            .iter()
            .all(|&p| self.has(p) || disc().any(|d| self.has(p + d)))
    }
}

#[derive(Default, Debug)]
struct Seen {
    frames: u32,
    late_turns: u32,
    u_turns: u32,
    meals: u32,
    wraps: u32,
    saves: u32,
    crashes: u32,
}

#[test]
fn the_snake_is_one_outlined_piece_that_never_jumps_or_stops() {
    let mut seen = Seen::default();
    for seed in 0.. {
        play(seed, &mut seen);
        if seen.frames > 6000 {
            break;
        }
    }
    let cases = [seen.late_turns, seen.u_turns, seen.meals, seen.wraps];
    assert!(
        cases.iter().all(|&count| count > 25) && seen.saves > 3 && seen.crashes > 3,
        "{seen:?}"
    );
}

fn play(seed: u64, seen: &mut Seen) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rules = Rules {
        wrap: !seed.is_multiple_of(3),
        apples: 4,
        growth: 1 + seed as u32 % 2,
        ..Rules::default()
    };
    let mut game = Game::new(&Level::empty(BOARD, rules), seed, Pace::Timed);
    let mut view = BoardView::new(&game);
    let skin = seed as usize % art::SKINS.len();
    let mut before = Shot::of(&game, &view, skin);
    let outline = before.colour(before.pixels()[0]);
    let mut after_end = 0;
    for frame in 0..700 {
        let at = format!("seed {seed}, frame {frame}");
        let (head, cell) = (
            view.pose(game.world(), 0).head().position,
            game.world().snakes()[0].head(),
        );
        steer(&mut game, &mut random, seen);
        view.aim(&game);
        game.advance(FRAME, |world, events| {
            view.react(world, events);
            seen.meals += events
                .iter()
                .filter(|event| matches!(event, Event::Ate { .. }))
                .count() as u32;
            seen.crashes += u32::from(!world.snakes()[0].alive());
            seen.wraps += u32::from((world.snakes()[0].head() - cell).abs().element_sum() > 1);
        });
        view.advance(&game, FRAME.as_secs_f32());
        seen.frames += 1;

        let lap = BOARD.as_vec2();
        let moved: Vec2 = (view.pose(game.world(), 0).head().position - head + lap / 2.0)
            .rem_euclid(lap)
            - lap / 2.0;
        assert!(moved.length() <= 0.5, "the head jumped {moved} at {at}");
        assert!(
            moved.length() > 0.002 || game.is_over(),
            "the head stopped at {at}"
        );

        let shot = Shot::of(&game, &view, skin);
        let pixels = shot.pixels();
        assert!(shot.is_one_piece(&pixels), "a gap at {at}");
        assert!(
            before.is_near(&pixels) && shot.is_near(&before.pixels()),
            "a jump at {at}"
        );
        assert!(
            shot.0 != before.0 || game.is_over() || game.step_progress(0).blocked,
            "a still picture at {at}"
        );
        // Without wrapping, the picture's edge may cut a nose that pushes into the hedge.
        let is_bare = |p: IVec2, side: IVec2| {
            !shot.has(p + side) && (rules.wrap || (p + side).rem_euclid(SIZE) == p + side)
        };
        let unlined = pixels
            .iter()
            .find(|&&p| shot.colour(p) != outline && SIDES.iter().any(|&side| is_bare(p, side)));
        assert_eq!(unlined, None, "a break in the outline at {at}");
        before = shot;
        after_end += u32::from(game.is_over());
        if after_end > 15 {
            return;
        }
    }
}

/// Turns at random moments, mostly to safety, and sometimes only in the grace before a crash.
fn steer(game: &mut Game, random: &mut Xoshiro256PlusPlus, seen: &mut Seen) {
    let step_progress = game.step_progress(0);
    let right = random.random_bool(0.5);
    let side = |direction: Direction| {
        if right {
            direction.right()
        } else {
            direction.left()
        }
    };
    let turn = side(game.queued_heading(0));
    let is_wise = game.queued(0).is_none() && !game.world().would_crash(0, turn);
    let chance = match (is_wise, step_progress.blocked) {
        (true, true) => 0.35,
        (true, false) => 0.08,
        (false, _) => 0.002,
    };
    if random.random_bool(chance) && game.turn(0, turn) {
        seen.late_turns += u32::from(step_progress.phase > 0.7);
        seen.saves += u32::from(step_progress.phase > 1.0);
        seen.u_turns += u32::from(random.random_bool(0.2) && game.turn(0, side(turn)));
    }
}
