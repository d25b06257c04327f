//! What the bot has seen under the `night` twist. It has to search for food as a player does.

use crate::bot::cell_map::CellMap;
use crate::rules::{Cell, Event, World};

const EMPTY: u16 = 1;
const ITEM: u16 = 2;

/// The cells that have been lit since the last meal.
#[derive(Clone, Debug)]
pub struct NightMemory {
    /// What each cell held when it was last lit: [`EMPTY`] or [`ITEM`].
    seen: CellMap,
}

impl NightMemory {
    /// `None` without the `night` twist.
    pub fn new(world: &World) -> Option<Self> {
        world.light(0).map(|_| Self {
            seen: CellMap::new(world.board().area()),
        })
    }

    /// Records the cells that any snake's light shows. After a meal the search starts again.
    pub fn update(&mut self, world: &World) {
        if world
            .events()
            .iter()
            .any(|event| matches!(event, Event::Ate { .. }))
        {
            self.forget();
        }
        for (index, snake) in world.snakes().iter().enumerate() {
            let tenths = world.light(index).filter(|_| snake.alive()).unwrap_or(0) as i32;
            let reach = tenths / 10;
            for y in -reach..=reach {
                for x in -reach..=reach {
                    if 100 * (x * x + y * y) <= tenths * tenths {
                        self.record(world, snake.head() + Cell::new(x, y));
                    }
                }
            }
        }
    }

    fn record(&mut self, world: &World, cell: Cell) {
        if let Some(index) = world.board().index(cell) {
            let has_bonus = world.bonus().is_some_and(|bonus| bonus.cell == cell);
            let has_item = has_bonus || world.item(cell).is_some();
            self.seen.set(index, if has_item { ITEM } else { EMPTY });
        }
    }

    pub fn forget(&mut self) {
        self.seen.clear();
    }

    pub fn has_seen_item(&self, world: &World, cell: Cell) -> bool {
        self.recall(world, cell) == Some(ITEM)
    }

    pub fn is_unexplored(&self, world: &World, cell: Cell) -> bool {
        self.recall(world, cell) == Some(CellMap::UNSET)
    }

    fn recall(&self, world: &World, cell: Cell) -> Option<u16> {
        Some(self.seen.get(world.board().index(cell)?))
    }
}
