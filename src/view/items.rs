//! What lies on the floor: food, and what the twists put beside it.

use glam::{IVec2, Vec2, ivec2};

use super::art::{self, Strip};
use super::scenery::{self, SHADOW, hash};
use super::{CELL, Canvas, Palette, Rect, Style};
use crate::motion::Segment;
use crate::rules::{Bonus, Cell, Direction, Event, Item, MAX_APPLES, World};

const POP_SECONDS: f32 = 0.3;
/// Food this many cells from the middle of a head is in its mouth, and shrinks as it popped in.
const SWALLOWING: f32 = 0.82;

/// The middle of what a head at `position` should go for next, both in cells.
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

/// An item that has just come to its cell.
struct Arrival {
    cell: Cell,
    /// The offset of the cell that it left. Without one, it pops in.
    from: Option<IVec2>,
    /// From 0 to 1, and the seconds that that takes.
    progress: f32,
    seconds: f32,
}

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
            // Across a wrapping edge there is no way to slide along.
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

    /// What is painted on the floor, under everything.
    pub fn draw_marks(canvas: &mut Canvas, world: &World) {
        for &mark in world.marks() {
            canvas.centre(art::TARGET.frame(0), mark * CELL + CELL / 2);
        }
    }

    /// Goes over the snakes, so that food can vanish into the mouths of `heads`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        heads: &[Segment],
        style: Style,
        time: f32,
    ) {
        let place = |cell: Cell| {
            let arrival = self.arrivals.iter().find(|arrival| arrival.cell == cell);
            let slide =
                arrival.and_then(|arrival| Some((arrival.from?.as_vec2(), arrival.progress)));
            let popping = arrival.filter(|arrival| arrival.from.is_none() && !style.reduced_motion);
            let time = if style.reduced_motion { 0.0 } else { time };
            Place {
                cell,
                slide,
                grown: popping.map_or(1.0, |arrival| arrival.progress),
                heads,
                time,
            }
        };
        for cell in scenery::visible_cells(canvas, world.board()).points() {
            match world.item(cell) {
                Some(Item::Apple {
                    locked,
                    shielded,
                    pair,
                    winged,
                }) => {
                    let place = place(cell);
                    if let Some(pair) = pair {
                        canvas
                            .with(Palette::Skin(scenery::portal_skin(pair)))
                            .float(art::HALO.frame((place.time * 8.0) as usize), place.centre());
                    }
                    if winged {
                        canvas.float(
                            art::WINGS.frame((place.time * 9.0) as usize),
                            place.centre() - Vec2::Y * 4.0,
                        );
                    }
                    place.draw_food(canvas, style.food, !locked && !shielded.contains(&true));
                    for side in Direction::ALL
                        .into_iter()
                        .filter(|&side| shielded[side as usize])
                    {
                        canvas.float(
                            art::SHIELD.frame(side as usize % 2),
                            place.centre() + (side.offset() * 9).as_vec2(),
                        );
                    }
                    if locked {
                        canvas.float(art::CAGE.frame(0), place.centre());
                    }
                }
                Some(Item::Poison) => place(cell).draw_food(canvas, art::POISON, true),
                Some(Item::Key) => place(cell).draw_food(canvas, art::KEY, true),
                Some(Item::Stone) => {
                    place(cell).draw_block(canvas, style.theme.wall.frame(hash(cell)), Vec2::ZERO)
                }
                Some(Item::Crate) => {
                    let place = place(cell);
                    place.draw_block(canvas, art::CRATE.frame(0), place.shove());
                }
                None => {}
            }
        }
        if let Some(bonus) = world.bonus() {
            place(bonus.cell).draw_food(canvas, art::BONUS, true);
            draw_time_left(canvas, bonus, world.rules().bonus_steps);
        }
    }
}

/// An item's cell, and what is happening to it.
struct Place<'a> {
    cell: Cell,
    /// Where it is sliding from, and how far it has come.
    slide: Option<(Vec2, f32)>,
    /// How far it has popped in.
    grown: f32,
    heads: &'a [Segment],
    time: f32,
}

impl Place<'_> {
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

    fn draw_food(&self, canvas: &mut Canvas, food: Strip, is_loose: bool) {
        let reach = self
            .heads
            .iter()
            .map(|head| head.position.distance(self.middle()))
            .fold(1.0, f32::min);
        if reach < SWALLOWING {
            return canvas.float(
                food.playing((reach - 0.5) / (SWALLOWING - 0.5) / 2.0),
                self.centre(),
            );
        }
        let (frame, bob) = (
            food.playing(self.grown),
            if is_loose {
                (3.6 * self.time + 0.03 * self.centre().element_sum()).sin() - 1.0
            } else {
                0.0
            },
        );
        canvas
            .with(Palette::Shadow)
            .float(frame, self.centre() + (SHADOW - 1).as_vec2());
        canvas.float(frame, self.centre() + Vec2::Y * bob);
    }

    /// A new block drops from above.
    fn draw_block(&self, canvas: &mut Canvas, frame: Rect, offset: Vec2) {
        let centre = (self.middle() + offset) * CELL as f32;
        canvas
            .with(Palette::Shadow)
            .float(frame, centre + SHADOW.as_vec2());
        canvas
            .faded(4.0 * self.grown)
            .float(frame, centre - Vec2::Y * 30.0 * (1.0 - self.grown.powi(2)));
    }

    /// A crate stays on the nose that pushes it. That begins half a step before the rules move it,
    /// and ends half a step after.
    fn shove(&self) -> Vec2 {
        let lag = self.slide.map_or(Vec2::ZERO, |(from, progress)| {
            from * (0.5 - progress).max(0.0)
        });
        let gaps = self
            .heads
            .iter()
            .map(|head| (self.middle() - head.position, head.direction));
        let pushes =
            gaps.filter(|(gap, way)| gap.length() < 1.0 && gap.dot(*way) > 0.9 * gap.length());
        lag + pushes
            .map(|(gap, way)| way.round() * (1.0 - gap.length()))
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
