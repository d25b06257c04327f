//! Keeps a snake's drawn motion continuous while the rules move it from cell to cell.

use glam::Vec2;

use super::curve::cross;
use crate::feel::{
    BRAKING, CATCH_UP_EASING, FACING_EASING, FACING_LEAD, FACING_SPEED, SWERVE_EASING, remaining,
};
use crate::play::StepProgress;
use crate::rules::{BodyCell, Cell, Direction, Snake};

/// The state that smooths one snake's motion from frame to frame.
#[derive(Clone, Debug)]
pub struct SnakeMotion {
    /// How far the drawn head has crossed its cell. Near a crash it lags behind the step clock, and
    /// may be negative.
    pub(super) phase: f32,
    pub(super) exit: Direction,
    /// The remaining offset between the head's path before a late turn and its path after it.
    pub(super) swerve: Vec2,
    pub(super) facing: Vec2,
    /// The cells that the tail left most recently, latest first. Its tip may still be in them.
    pub(super) trail: Vec<BodyCell>,
    /// Whether the tail waited on the last step, and on the one before.
    pub(super) grew: [bool; 2],
    pub(super) steps: u64,
    /// Where the head will be after the next step.
    pub(super) landing: Option<Cell>,
    /// Whether the snake was stopped unharmed on the last step, and so starts from the middle of
    /// its cell.
    has_waited: bool,
}

impl SnakeMotion {
    pub fn new(snake: &Snake) -> Self {
        Self {
            phase: 0.5,
            exit: snake.heading(),
            swerve: Vec2::ZERO,
            facing: snake.heading().offset().as_vec2(),
            trail: Vec::new(),
            grew: [false; 2],
            steps: 0,
            landing: None,
            has_waited: false,
        }
    }

    /// Call this after a step in which the snake moved.
    pub fn step(&mut self, snake: &Snake, vacated: Option<BodyCell>) {
        self.phase -= 1.0;
        self.steps += 1;
        self.landing = None;
        self.has_waited = false;
        self.exit = snake.heading();
        self.grew = [vacated.is_none(), self.grew[0]];
        self.trail.splice(..0, vacated);
        self.trail.truncate(2);
    }

    /// Call this after a step in which the snake was stopped unharmed.
    pub fn wait(&mut self) {
        self.has_waited = true;
    }

    /// Call this after the head and the tail swap. The new tail waits for a step, so that the snake
    /// covers the same cells.
    pub fn swap(&mut self, snake: &Snake) {
        *self = Self {
            phase: self.phase,
            grew: [true, false],
            steps: self.steps,
            ..Self::new(snake)
        };
    }

    /// Picks the edge that the head will leave by, without moving the head.
    pub fn aim(&mut self, snake: &Snake, exit: Direction) {
        let enter = snake.heading().offset().as_vec2();
        let head = |exit: Direction| cross(enter, exit.offset().as_vec2(), self.phase).0;
        if snake.alive() {
            self.swerve += head(self.exit) - head(exit);
            self.exit = exit;
        }
    }

    /// Advances by one frame of `seconds`, and returns the distance covered in cells.
    pub fn advance(&mut self, snake: &Snake, step_progress: StepProgress, seconds: f32) -> f32 {
        self.aim(snake, step_progress.exit);
        self.landing = step_progress.landing;
        let braked = |phase: f32| phase / (1.0 + BRAKING * phase.max(0.0));
        let before = step_progress.phase - step_progress.progress;
        let (from, to) = match (snake.alive(), step_progress.blocked) {
            (false, _) => (0.5, 0.5),
            (true, true) if self.has_waited => (0.5, 0.5),
            (true, false) if self.has_waited => (before.max(0.5), step_progress.phase.max(0.5)),
            (true, true) => (braked(before), braked(step_progress.phase)),
            (true, false) => (before, step_progress.phase),
        };
        let start = self.phase;
        self.phase = to - (from - start) * remaining(seconds, CATCH_UP_EASING);
        self.swerve *= remaining(seconds, SWERVE_EASING);

        let enter = snake.heading().offset().as_vec2();
        let exit = self.exit.offset().as_vec2();
        let track = if enter == -exit {
            exit
        } else {
            cross(enter, exit, self.phase).1
        };
        let wanted = track.lerp(exit, if snake.alive() { FACING_LEAD } else { 1.0 });
        let turn = self.facing.angle_between(wanted) * (1.0 - remaining(seconds, FACING_EASING));
        let turn = turn.clamp(-FACING_SPEED * seconds, FACING_SPEED * seconds);
        self.facing = Vec2::from_angle(turn).rotate(self.facing).normalize();
        self.phase - start
    }
}
