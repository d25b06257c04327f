//! The board and everything on it, acting out a game.

use glam::{IVec2, Vec2};

use super::actor::SnakeAnimation;
use super::burrow::Burrow;
use super::effects::Effects;
use super::items::Items;
use super::{CELL, Canvas, ScreenLayout, Style, art, darkness, navigator, scenery};
use crate::feel::{CAMERA_EASING, remaining};
use crate::motion::Pose;
use crate::play::Game;
use crate::rules::{Event, Outcome, World};

pub struct BoardView {
    actors: Vec<SnakeAnimation>,
    items: Items,
    burrow: Burrow,
    effects: Effects,
    /// The art pixel that a scrolling view looks at.
    focus: Vec2,
    /// The depth of a night, which lifts when the game is over.
    darkness: f32,
    time: f32,
}

impl BoardView {
    pub fn new(game: &Game) -> Self {
        let world = game.world();
        let actors: Vec<_> = (0..world.snakes().len())
            .map(|number| SnakeAnimation::new(world, number))
            .collect();
        Self {
            focus: actors[0].pose(world).head().position * CELL as f32,
            actors,
            items: Items::default(),
            burrow: Burrow::new(world),
            effects: Effects::new(game.replay().seed),
            darkness: 1.0,
            time: 0.0,
        }
    }

    /// The seconds for which it has been shown.
    pub fn age(&self) -> f32 {
        self.time
    }

    pub fn pose<'a>(&'a self, world: &'a World, snake: usize) -> Pose<'a> {
        self.actors[snake].pose(world)
    }

    /// Takes in new turns. Call it before time passes, as they bend the cell that the head is in.
    pub fn aim(&mut self, game: &Game) {
        for (snake, actor) in self.actors.iter_mut().enumerate() {
            actor.aim(game.world(), game.step_progress(snake).exit);
        }
    }

    pub fn react(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            self.actors
                .iter_mut()
                .for_each(|actor| actor.react(world, event));
            self.items.react(world, event);
            self.effects.react(world, event);
        }
    }

    pub fn advance(&mut self, game: &Game, seconds: f32) {
        let world = game.world();
        self.time += seconds;
        for (snake, actor) in self.actors.iter_mut().enumerate() {
            actor.advance(world, game.step_progress(snake), seconds);
        }
        // The view looks ahead by about as much as it trails.
        let pose = self.pose(world, world.winner().unwrap_or(0));
        let lead = if game.is_over() { 0.0 } else { 2.0 };
        let wanted = (pose.head().position + pose.facing() * lead) * CELL as f32;
        self.focus = wanted.lerp(self.focus, remaining(seconds, CAMERA_EASING));
        self.items.advance(seconds);
        self.burrow.advance(world, seconds);
        if world.outcome() != Outcome::Playing {
            self.darkness *= remaining(seconds, 0.3);
        }
        let size = (world.board().size() * CELL).as_vec2();
        let margin = (size / 2.0).min(Vec2::splat(170.0));
        self.effects
            .advance(seconds, self.focus.clamp(margin, size - margin));
    }

    /// The screen pixel of the board's corner.
    pub fn origin(&self, world: &World, layout: &ScreenLayout) -> IVec2 {
        layout.board_origin(world.board().size(), self.focus)
    }

    /// The screen pixel of a position in cells.
    pub fn to_screen(&self, world: &World, layout: &ScreenLayout, position: Vec2) -> Vec2 {
        self.origin(world, layout).as_vec2() + position * CELL as f32 * layout.board_scale
    }

    /// From a snake's drawn head to a screen pixel, in cells.
    pub fn vector_to(
        &self,
        world: &World,
        layout: &ScreenLayout,
        snake: usize,
        pixel: Vec2,
    ) -> Vec2 {
        let head = self.to_screen(world, layout, self.pose(world, snake).head().position);
        (pixel - head) / (CELL as f32 * layout.board_scale)
    }

    /// Fills the screen. `beneath` draws on the floor, under the snakes and the food.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        layout: &ScreenLayout,
        style: Style,
        beneath: impl FnOnce(&mut Canvas),
    ) {
        let mut on_board = canvas.placed(self.origin(world, layout), layout.board_scale);
        let view = on_board.view();
        let shake = if style.reduced_motion {
            Vec2::ZERO
        } else {
            self.effects.shake()
        };
        self.draw_over(&mut on_board.shifted(shake), world, style, beneath);
        if layout.scrolls {
            navigator::draw(canvas, world, layout, style, view);
        }
    }

    /// Draws with the board's corner at the pen's origin.
    pub fn draw_board(&self, canvas: &mut Canvas, world: &World, style: Style) {
        self.draw_over(canvas, world, style, |_| {});
    }

    pub fn draw_first_snake(&self, canvas: &mut Canvas, world: &World, style: Style) {
        let model =
            self.actors[0].model(world, scenery::visible_cells(canvas, world.board()), style);
        model.draw_shadow(canvas, world.board());
        model.draw(canvas, world.board());
    }

    /// The first snake alone, see-through and pale.
    pub fn draw_ghost(&self, canvas: &mut Canvas, world: &World, style: Style) {
        let pale = art::SKINS
            .iter()
            .position(|&name| name == "Frost")
            .unwrap_or(1);
        let style = Style {
            skin: if style.skin == pale { 0 } else { pale },
            ..style
        };
        let model =
            self.actors[0].model(world, scenery::visible_cells(canvas, world.board()), style);
        model.draw(&mut canvas.stippled(), world.board());
    }

    fn draw_over(
        &self,
        canvas: &mut Canvas,
        world: &World,
        style: Style,
        beneath: impl FnOnce(&mut Canvas),
    ) {
        let board = world.board();
        let cells = scenery::visible_cells(canvas, board);
        let actors = || self.actors.iter().filter(|actor| actor.is_on_stage(world));
        let time = if style.reduced_motion { 0.0 } else { self.time };
        let models: Vec<_> = actors()
            .map(|actor| actor.model(world, cells, style))
            .collect();
        scenery::draw_ground(canvas, board, style.theme);
        Items::draw_marks(canvas, world);
        scenery::draw_portals(canvas, board, time);
        self.burrow.draw(canvas, world);
        beneath(canvas);
        models
            .iter()
            .for_each(|model| model.draw_shadow(canvas, board));
        scenery::draw_barriers(canvas, board, style.theme);

        let mut on_top = canvas.themed(if world.has_rivals() {
            style.theme.in_colour()
        } else {
            style.theme
        });
        (models.iter().rev()).for_each(|model| model.draw(&mut on_top, board));
        let heads: Vec<_> = actors().map(|actor| actor.pose(world).head()).collect();
        self.items
            .draw(&mut on_top, world, &heads, style, self.time);
        self.burrow.draw_over(canvas, world, time);
        let mut lights: Vec<_> = actors().filter_map(|actor| actor.light(world)).collect();
        if !lights.is_empty() {
            lights.extend(self.burrow.light(world));
            darkness::draw(canvas, board, &lights, self.darkness);
        }
        scenery::draw_critters(canvas, scenery::floor(board), style, self.time);
        if !style.reduced_motion {
            self.effects.draw(canvas);
        }
    }
}
