//! What the bot has seen at night, so that it has to search like anyone else.

use super::notes::Notes;
use crate::rules::{Cell, Event, World};

const BARE: u16 = 1;
const ITEM: u16 = 2;

#[derive(Clone, Debug)]
pub struct Lantern {
    /// What each cell held when it was last lit.
    seen: Notes,
}

impl Lantern {
    /// `None` by day.
    pub fn new(world: &World) -> Option<Self> {
        world.light(0).map(|_| Self {
            seen: Notes::new(world.board().area()),
        })
    }

    /// Takes in every pool of light on the screen. After a meal the search starts afresh.
    pub fn look(&mut self, world: &World) {
        if (world.events().iter()).any(|event| matches!(event, Event::Ate { .. })) {
            self.forget();
        }
        for (index, snake) in world.snakes().iter().enumerate() {
            let tenths = world.light(index).filter(|_| snake.alive()).unwrap_or(0) as i32;
            let reach = tenths / 10;
            for y in -reach..=reach {
                for x in -reach..=reach {
                    if 100 * (x * x + y * y) <= tenths * tenths {
                        self.note(world, snake.head() + Cell::new(x, y));
                    }
                }
            }
        }
    }

    fn note(&mut self, world: &World, cell: Cell) {
        if let Some(place) = world.board().index(cell) {
            let has_bonus = world.bonus().is_some_and(|bonus| bonus.cell == cell);
            let has_item = has_bonus || world.item(cell).is_some();
            self.seen.set(place, if has_item { ITEM } else { BARE });
        }
    }

    pub fn forget(&mut self) {
        self.seen.wipe();
    }

    pub fn has_seen_item(&self, world: &World, cell: Cell) -> bool {
        self.recall(world, cell) == Some(ITEM)
    }

    pub fn is_unexplored(&self, world: &World, cell: Cell) -> bool {
        self.recall(world, cell) == Some(Notes::BLANK)
    }

    fn recall(&self, world: &World, cell: Cell) -> Option<u16> {
        Some(self.seen.get(world.board().index(cell)?))
    }
}
