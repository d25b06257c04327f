//! Animates and draws the food, and the items that twists add.

use glam::{IVec2, Vec2, ivec2};

use super::geometry::{self, SHADOW, hash};
use super::terrain;
use crate::motion::Segment;
use crate::rules::{Bonus, Cell, Direction, Event, Item, MAX_APPLES, World};
use crate::view::gfx::art::Strip;
use crate::view::{CELL, Canvas, Palette, Rect, Style, art};

const POP_SECONDS: f32 = 0.3;
/// Food within this many cells of a head's centre is in its mouth, and shrinks.
const SWALLOW_DISTANCE: f32 = 0.82;

/// The centre of the food or open burrow that is nearest to `position`. Both are in cells.
pub fn nearest(world: &World, position: Vec2) -> Option<Vec2> {
    // A map may hold far more apples than are worth looking through in every frame.
    let goals = world
        .goals()
        .take(MAX_APPLES as usize)
        .chain(world.bonus().map(|bonus| bonus.cell));
    // Once the burrow is open, nothing else matters.
    let goals = goals.filter(|_| world.open_burrow().is_none());
    let middles = goals
        .chain(world.open_burrow())
        .map(|cell| cell.as_vec2() + 0.5);
    middles.min_by(|a, b| {
        a.distance_squared(position)
            .total_cmp(&b.distance_squared(position))
    })
}

/// The animation of an item that has just appeared in a cell or moved to it.
struct Arrival {
    cell: Cell,
    /// The offset to the cell that the item came from. A new item has none, and pops in.
    from: Option<IVec2>,
    /// Runs from 0 to 1 in `seconds`.
    progress: f32,
    seconds: f32,
}

/// The animation state of the items on the board.
#[derive(Default)]
pub struct Items {
    arrivals: Vec<Arrival>,
}

impl Items {
    pub fn react(&mut self, world: &World, event: Event) {
        let (cell, from, seconds) = match event {
            Event::AppleAppeared(cell) | Event::ItemAppeared(cell) | Event::BonusAppeared(cell) => {
                (cell, None, POP_SECONDS)
            }
            // An item that crosses a wrapping edge jumps and does not slide.
            Event::ItemMoved { from, to } if (from - to).abs().max_element() == 1 => {
                (to, Some(from - to), world.step_ms() as f32 / 1000.0)
            }
            _ => return,
        };
        self.arrivals.retain(|arrival| arrival.cell != cell);
        self.arrivals.push(Arrival {
            cell,
            from,
            progress: 0.0,
            seconds,
        });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.arrivals.retain_mut(|arrival| {
            arrival.progress += seconds / arrival.seconds;
            arrival.progress < 1.0
        });
    }

    /// Draws the targets of the crates twist, which lie under everything else.
    pub fn draw_crate_targets(canvas: &mut Canvas, world: &World) {
        for &target in world.crate_marks() {
            canvas.centre(art::TARGET.frame(0), target * CELL + CELL / 2);
        }
    }

    /// Call this after drawing the snakes, so that food can shrink into the mouths of `heads`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        heads: &[Segment],
        style: Style,
        time: f32,
    ) {
        let item_at = |cell: Cell| {
            let arrival = self.arrivals.iter().find(|arrival| arrival.cell == cell);
            let slide =
                arrival.and_then(|arrival| Some((arrival.from?.as_vec2(), arrival.progress)));
            let popping = arrival.filter(|arrival| arrival.from.is_none() && !style.reduced_motion);
            let time = if style.reduced_motion { 0.0 } else { time };
            ItemSprite {
                cell,
                slide,
                grown: popping.map_or(1.0, |arrival| arrival.progress),
                heads,
                time,
            }
        };
        for cell in geometry::visible_cells(canvas, world.board()).points() {
            match world.item(cell) {
                Some(Item::Apple {
                    locked,
                    shielded,
                    pair,
                    winged,
                }) => {
                    let item = item_at(cell);
                    if let Some(pair) = pair {
                        canvas
                            .with(Palette::Skin(terrain::portal_skin(pair)))
                            .centre_smooth(
                                art::HALO.frame((item.time * 8.0) as usize),
                                item.centre(),
                            );
                    }
                    if winged {
                        canvas.centre_smooth(
                            art::WINGS.frame((item.time * 9.0) as usize),
                            item.centre() - Vec2::Y * 4.0,
                        );
                    }
                    item.draw_food(canvas, style.food, !locked && !shielded.contains(&true));
                    for side in Direction::ALL
                        .into_iter()
                        .filter(|&side| shielded[side as usize])
                    {
                        canvas.centre_smooth(
                            art::SHIELD.frame(side as usize % 2),
                            item.centre() + (side.offset() * 9).as_vec2(),
                        );
                    }
                    if locked {
                        canvas.centre_smooth(art::CAGE.frame(0), item.centre());
                    }
                }
                Some(Item::Poison) => item_at(cell).draw_food(canvas, art::POISON, true),
                Some(Item::Key) => item_at(cell).draw_food(canvas, art::KEY, true),
                Some(Item::Stone) => {
                    item_at(cell).draw_block(canvas, style.theme.wall.frame(hash(cell)), Vec2::ZERO)
                }
                Some(Item::Crate) => {
                    let item = item_at(cell);
                    item.draw_block(canvas, art::CRATE.frame(0), item.push_offset());
                }
                None => {}
            }
        }
        if let Some(bonus) = world.bonus() {
            item_at(bonus.cell).draw_food(canvas, art::BONUS, true);
            draw_time_left(canvas, bonus, world.rules().bonus_steps);
        }
    }
}

/// One item's position and animation in this frame.
struct ItemSprite<'a> {
    cell: Cell,
    /// The offset that the item slides from, and the progress of the slide.
    slide: Option<(Vec2, f32)>,
    /// The progress of popping in, from 0 to 1.
    grown: f32,
    heads: &'a [Segment],
    time: f32,
}

impl ItemSprite<'_> {
    fn middle(&self) -> Vec2 {
        self.cell.as_vec2() + 0.5
    }

    /// In art pixels.
    fn centre(&self) -> Vec2 {
        let to_go = self.slide.map_or(Vec2::ZERO, |(from, progress)| {
            from * (1.0 - progress).powi(2)
        });
        (self.middle() + to_go) * CELL as f32
    }

    fn draw_food(&self, canvas: &mut Canvas, food: Strip, bobs: bool) {
        let head_distance = self
            .heads
            .iter()
            .map(|head| head.position.distance(self.middle()))
            .fold(1.0, f32::min);
        if head_distance < SWALLOW_DISTANCE {
            return canvas.centre_smooth(
                food.playing((head_distance - 0.5) / (SWALLOW_DISTANCE - 0.5) / 2.0),
                self.centre(),
            );
        }
        let frame = food.playing(self.grown);
        let bob = if bobs {
            (3.6 * self.time + 0.03 * self.centre().element_sum()).sin() - 1.0
        } else {
            0.0
        };
        canvas
            .with(Palette::Shadow)
            .centre_smooth(frame, self.centre() + (SHADOW - 1).as_vec2());
        canvas.centre_smooth(frame, self.centre() + Vec2::Y * bob);
    }

    /// A new block drops from above.
    fn draw_block(&self, canvas: &mut Canvas, frame: Rect, offset: Vec2) {
        let centre = (self.middle() + offset) * CELL as f32;
        canvas
            .with(Palette::Shadow)
            .centre_smooth(frame, centre + SHADOW.as_vec2());
        canvas
            .faded(4.0 * self.grown)
            .centre_smooth(frame, centre - Vec2::Y * 30.0 * (1.0 - self.grown.powi(2)));
    }

    /// The offset, in cells, that keeps a crate on the nose that pushes it. The push begins half a
    /// step before the rules move the crate, and ends half a step after.
    fn push_offset(&self) -> Vec2 {
        let lag = self.slide.map_or(Vec2::ZERO, |(from, progress)| {
            from * (0.5 - progress).max(0.0)
        });
        let gaps = self
            .heads
            .iter()
            .map(|head| (self.middle() - head.position, head.direction));
        let pushes = gaps.filter(|(gap, direction)| {
            gap.length() < 1.0 && gap.dot(*direction) > 0.9 * gap.length()
        });
        lag + pushes
            .map(|(gap, direction)| direction.round() * (1.0 - gap.length()))
            .sum::<Vec2>()
    }
}

fn draw_time_left(canvas: &mut Canvas, bonus: Bonus, steps: u32) {
    let bar = Rect::new(bonus.cell * CELL + ivec2(1, CELL - 2), ivec2(CELL - 2, 4));
    let left = (bonus.steps_left * (CELL - 4) as u32).div_ceil(steps);
    canvas.stretch(art::FILL_DARK.frame(0), bar);
    canvas.stretch(
        art::FILL_ACCENT.frame(0),
        Rect::new(bar.min + 1, ivec2(left as i32, 2)),
    );
}
