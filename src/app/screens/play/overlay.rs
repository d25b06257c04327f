//! What is drawn over the board while the player steers: the HUD, the D-pad and the prompts.

use glam::{IVec2, Vec2, ivec2};

use crate::app::Scene;
use crate::app::context::Context;
use crate::app::hud::{self, Hud};
use crate::app::input::{Device, Key};
use crate::app::playthrough::{GameKind, Phase, Playthrough, Standings};
use crate::feel::{CAMPAIGN_CARD_SECONDS, SPLIT_DISPLAY_TIME};
use crate::level::Speed;
use crate::rules::Direction;
use crate::view::prompts::{self, Hint};
use crate::view::{Canvas, FocalPoint, Palette, ScreenLayout, art, dpad};
use crate::{text, tr};

/// How far a name stands from the head of its snake, in art pixels.
const NAME_OFFSET: i32 = 24;
/// With more twists than this, the title of a waiting game leaves them to the lines below it.
const MAX_TWISTS_IN_TITLE: usize = 3;

pub fn hud(playthrough: &Playthrough, context: &Context) -> Hud {
    let scene = playthrough.scene();
    let mut tags = Vec::new();
    if scene.game.is_on_autopilot() {
        tags.push((tr!("autopilot"), Palette::Accent));
    }
    if scene.game.is_match() {
        tags.push((text::goal_name(scene.world().rules().goal), Palette::Plain));
    }
    if let Some(note) = playthrough.setup.kind.hud_note(playthrough) {
        tags.push((note, Palette::Accent));
    }
    if playthrough.shows_timer(context) && playthrough.stats.speed != Speed::Step {
        let now = scene.world().time_ms();
        tags.push((text::stopwatch(now), Palette::Plain));
        if let Some((time, split)) = playthrough.stats.splits().last()
            && u128::from(now.saturating_sub(time)) < SPLIT_DISPLAY_TIME.as_millis()
        {
            tags.push((split, Palette::Accent));
        }
    }
    tags.extend(hud::flag_tags(scene));

    let main_icon = match (playthrough.attempt.phase, &playthrough.setup.kind) {
        (Phase::Countdown(_) | Phase::Running, _) => art::PAUSE,
        (Phase::Paused, _) => art::PLAY,
        (_, GameKind::Playtest) => art::SHAPE,
        _ => art::BURGER,
    };
    Hud {
        main_icon,
        best: Some(playthrough.best(context)),
        tags,
    }
}

/// `held_arm` is the arm of the D-pad that is being pressed.
pub fn draw_prompts(
    canvas: &mut Canvas,
    playthrough: &Playthrough,
    held_arm: Option<Direction>,
    layout: &ScreenLayout,
    context: &Context,
) {
    let attempt = &playthrough.attempt;
    let scene = &attempt.scene;
    let standings = playthrough.setup.kind.standings();
    let taps_sides = context.settings().two_buttons && context.device() == Device::Touch;
    match layout.dpad {
        Some(area) => dpad::draw(canvas, area, held_arm),
        None if taps_sides && standings.is_none() => dpad::draw_sides(canvas, layout),
        None => {}
    }
    if attempt.phase == Phase::Ready {
        draw_start_card(canvas, playthrough, layout, context);
        if scene.world().has_rivals() {
            let below_head = head_point(scene, 0, layout) + IVec2::Y * NAME_OFFSET;
            prompts::draw_name(canvas, layout, &tr!("you"), None, below_head);
        }
    }
    match (standings, attempt.countdown()) {
        (Some(standings), count) => draw_seats(canvas, standings, scene, count, layout, context),
        (None, Some(count)) => {
            let heading = scene.game.queued_heading(0);
            prompts::draw_count(canvas, layout, count, head_point(scene, 0, layout), heading);
        }
        (None, None) => {}
    }
}

/// The card that names a waiting game and says how to start it.
fn draw_start_card(
    canvas: &mut Canvas,
    playthrough: &Playthrough,
    layout: &ScreenLayout,
    context: &Context,
) {
    let scene = playthrough.scene();
    let stats = &playthrough.stats;
    // In the campaign it makes way for planning a route, except on the first level.
    let is_later_level = scene.campaign_level.is_some_and(|level| level.index() > 0);
    if is_later_level && scene.view.age() > CAMPAIGN_CARD_SECONDS {
        return;
    }
    let has_many_twists = scene.level.rules.twists.iter().count() > MAX_TWISTS_IN_TITLE;
    let title = match stats.key {
        Some(key) if has_many_twists => {
            text::game_name(&text::board_name(key), stats.speed, Default::default())
        }
        _ => stats.name(),
    };
    let mut lines = playthrough.setup.kind.introduction(playthrough, context);
    if stats.speed == Speed::Step {
        lines.push(tr!("start-stepwise"));
    }
    let (keys, prompt) = how_to_start(stats.speed, context);
    let card = Hint {
        title: &title,
        about: &lines,
        keys: &Vec::from_iter(keys.iter().map(|key| key.name())),
        prompt: &prompt,
    };
    prompts::draw_hint(canvas, layout, &card, &focal_points(scene, layout));
}

/// The keys to show, and the words after them.
fn how_to_start(speed: Speed, context: &Context) -> (&'static [Key], String) {
    match (context.device(), context.settings().two_buttons) {
        (Device::KeyboardMouse, false) => (
            &[Key::Left, Key::Up, Key::Down, Key::Right],
            tr!("start-keys"),
        ),
        (Device::KeyboardMouse, true) => (&[Key::Left, Key::Right], tr!("start-two-keys")),
        (Device::Touch, false) => (&[], tr!("start-swipe")),
        (Device::Touch, true) if speed == Speed::Step => (&[], tr!("start-tap-stepwise")),
        (Device::Touch, true) => (&[], tr!("start-tap")),
        (Device::Gamepad(_), _) => (&[], tr!("start-gamepad")),
    }
}

/// Shows whose part of a touch screen is whose and, during the countdown, whose snake.
fn draw_seats(
    canvas: &mut Canvas,
    standings: &Standings,
    scene: &Scene,
    count: Option<u32>,
    layout: &ScreenLayout,
    context: &Context,
) {
    let window = context.window().size;
    let style = context.style(&scene.level.look);
    let label = count.map_or(String::new(), |_| tr!("swipe-here"));
    for (seat, middle) in standings.touch_zones(window) {
        if middle != Vec2::splat(0.5) {
            // At the edge of the window, it stays clear of the snakes.
            let edge = layout.locate((middle * 2.0 - 0.5) * window.as_vec2());
            prompts::draw_name(canvas, layout, &label, Some(style.skin_of(seat)), edge);
        }
    }
    let Some(count) = count else { return };
    for seat in 0..standings.seats.len() {
        let heads_down = scene.game.queued_heading(seat) == Direction::Down;
        let clear_of_body = IVec2::Y
            * if heads_down {
                NAME_OFFSET
            } else {
                -NAME_OFFSET
            };
        let point = head_point(scene, seat, layout) + clear_of_body;
        prompts::draw_name(
            canvas,
            layout,
            &standings.seat_name(seat, scene, context),
            None,
            point,
        );
    }
    prompts::draw_number(canvas, count, layout.field.centre());
}

fn head_point(scene: &Scene, seat: usize, layout: &ScreenLayout) -> IVec2 {
    art_point(
        scene,
        scene.view.pose(scene.world(), seat).head().position,
        layout,
    )
}

/// The art pixel of a position on the board.
fn art_point(scene: &Scene, position: Vec2, layout: &ScreenLayout) -> IVec2 {
    layout.locate(scene.view.to_screen(scene.world(), layout, position))
}

/// What a panel should not hide, each with its weight: heads above all, then bodies, the burrow,
/// the food, the cells ahead and, if there is room above or below it, the board.
pub fn focal_points(scene: &Scene, layout: &ScreenLayout) -> Vec<FocalPoint> {
    const MAX_POINTS_PER_SNAKE: usize = 300;
    let world = scene.world();
    let mut cells: Vec<(IVec2, u32)> = world.goals().take(3).map(|goal| (goal, 2)).collect();
    cells.extend(world.burrow().map(|burrow| (burrow, 8)));
    for snake in world.snakes() {
        for index in (0..snake.len()).step_by(snake.len().div_ceil(MAX_POINTS_PER_SNAKE)) {
            cells.push((
                snake.body_cell(index).cell,
                if index == 0 { 5000 } else { 10 },
            ));
        }
        cells.extend((1..5).map(|steps| (snake.head() + snake.heading().offset() * steps, 1)));
    }
    let board = world.board().size();
    if layout.cells_that_fit().y >= board.y + 8 {
        cells.extend((0..board.y).map(|y| (ivec2(board.x / 2, y), 1)));
    }
    let to_point =
        |(cell, weight): (IVec2, u32)| (art_point(scene, cell.as_vec2() + 0.5, layout), weight);
    cells.into_iter().map(to_point).collect()
}
