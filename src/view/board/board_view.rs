//! Animates and draws the board with everything on it.

use glam::{IVec2, Vec2};

use super::burrow::Burrow;
use super::effects::Effects;
use super::items::Items;
use super::{creatures, darkness, geometry, ground, scroll_overlay, terrain};
use crate::feel::{CAMERA_EASING, remaining};
use crate::level::SkinId;
use crate::motion::Pose;
use crate::play::Game;
use crate::rules::{Event, Outcome, World};
use crate::view::snake::animation::SnakeAnimation;
use crate::view::{CELL, Canvas, ScreenLayout, Style};

/// The animated picture of one game. It follows the game's events and never changes the game.
pub struct BoardView {
    snakes: Vec<SnakeAnimation>,
    items: Items,
    burrow: Burrow,
    effects: Effects,
    /// The art pixel that a scrolling view looks at.
    focus: Vec2,
    /// The strength of the night twist's darkness, from 0 to 1. It lifts when the game is over.
    darkness: f32,
    time: f32,
}

impl BoardView {
    pub fn new(game: &Game) -> Self {
        let world = game.world();
        let snakes: Vec<_> = (0..world.snakes().len())
            .map(|number| SnakeAnimation::new(world, number))
            .collect();
        Self {
            focus: snakes[0].pose(world).head().position * CELL as f32,
            snakes,
            items: Items::default(),
            burrow: Burrow::new(world),
            effects: Effects::new(game.replay().seed),
            darkness: 1.0,
            time: 0.0,
        }
    }

    /// The seconds for which the board has been shown.
    pub fn age(&self) -> f32 {
        self.time
    }

    pub fn pose<'a>(&'a self, world: &'a World, snake: usize) -> Pose<'a> {
        self.snakes[snake].pose(world)
    }

    /// Applies newly queued turns. Call it before `advance`, because a turn bends the path through
    /// the head's cell.
    pub fn aim(&mut self, game: &Game) {
        for (snake, animation) in self.snakes.iter_mut().enumerate() {
            animation.aim(game.world(), game.step_progress(snake).exit);
        }
    }

    /// Starts the animations for the events of a step.
    pub fn react(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            for animation in self.snakes.iter_mut() {
                animation.react(world, event);
            }
            self.items.react(world, event);
            self.effects.react(world, event);
        }
    }

    pub fn advance(&mut self, game: &Game, seconds: f32) {
        let world = game.world();
        self.time += seconds;
        for (snake, animation) in self.snakes.iter_mut().enumerate() {
            animation.advance(world, game.step_progress(snake), seconds);
        }
        // The camera aims ahead of the snake by about as much as it lags behind.
        let pose = self.pose(world, world.winner().unwrap_or(0));
        let lead = if game.is_over() { 0.0 } else { 2.0 };
        let target = (pose.head().position + pose.facing() * lead) * CELL as f32;
        self.focus = target.lerp(self.focus, remaining(seconds, CAMERA_EASING));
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

    /// The vector from a snake's drawn head to a screen pixel, in cells.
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

    /// Fills the screen. `draw_on_floor` draws on the floor, under the snakes and the food.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        layout: &ScreenLayout,
        style: Style,
        draw_on_floor: impl FnOnce(&mut Canvas),
    ) {
        let mut on_board = canvas.placed(self.origin(world, layout), layout.board_scale);
        let view = on_board.view();
        let shake = if style.reduced_motion {
            Vec2::ZERO
        } else {
            self.effects.shake()
        };
        self.draw_layers(&mut on_board.shifted(shake), world, style, draw_on_floor);
        if layout.scrolls {
            scroll_overlay::draw(canvas, world, layout, style, view);
        }
    }

    /// Draws the board with its corner at the canvas's origin.
    pub fn draw_board(&self, canvas: &mut Canvas, world: &World, style: Style) {
        self.draw_layers(canvas, world, style, |_| {});
    }

    pub fn draw_first_snake(&self, canvas: &mut Canvas, world: &World, style: Style) {
        let sprites =
            self.snakes[0].sprites(world, geometry::visible_cells(canvas, world.board()), style);
        sprites.draw_shadow(canvas, world.board());
        sprites.draw(canvas, world.board());
    }

    /// Draws only the first snake, translucent and in a pale skin.
    pub fn draw_ghost(&self, canvas: &mut Canvas, world: &World, style: Style) {
        let style = Style {
            skin: if style.skin == SkinId::Frost {
                SkinId::River
            } else {
                SkinId::Frost
            },
            ..style
        };
        let sprites =
            self.snakes[0].sprites(world, geometry::visible_cells(canvas, world.board()), style);
        sprites.draw(&mut canvas.stippled(), world.board());
    }

    fn draw_layers(
        &self,
        canvas: &mut Canvas,
        world: &World,
        style: Style,
        draw_on_floor: impl FnOnce(&mut Canvas),
    ) {
        let board = world.board();
        let cells = geometry::visible_cells(canvas, board);
        let snakes = || {
            self.snakes
                .iter()
                .filter(|animation| animation.is_visible(world))
        };
        let time = if style.reduced_motion { 0.0 } else { self.time };
        let snake_sprites: Vec<_> = snakes()
            .map(|animation| animation.sprites(world, cells, style))
            .collect();
        ground::draw_ground(canvas, board, style.theme);
        Items::draw_crate_targets(canvas, world);
        terrain::draw_portals(canvas, board, time);
        self.burrow.draw(canvas, world);
        draw_on_floor(canvas);
        for sprites in snake_sprites.iter() {
            sprites.draw_shadow(canvas, board);
        }
        terrain::draw_barriers(canvas, board, style.theme);

        let mut on_top = canvas.themed(if world.has_rivals() {
            style.theme.in_colour()
        } else {
            style.theme
        });
        for sprites in snake_sprites.iter().rev() {
            sprites.draw(&mut on_top, board);
        }
        let heads: Vec<_> = snakes()
            .map(|animation| animation.pose(world).head())
            .collect();
        self.items
            .draw(&mut on_top, world, &heads, style, self.time);
        self.burrow.draw_above_snakes(canvas, world, time);
        let mut lights: Vec<_> = snakes()
            .filter_map(|animation| animation.light(world))
            .collect();
        if !lights.is_empty() {
            lights.extend(self.burrow.light(world));
            darkness::draw(canvas, board, &lights, self.darkness);
        }
        creatures::draw_creatures(canvas, geometry::floor(board), style, self.time);
        if !style.reduced_motion {
            self.effects.draw(canvas);
        }
    }
}
