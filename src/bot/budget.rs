//! The bot's work budget. Work is counted rather than timed, so that every machine gets the same
//! moves. A *tick* is about ten nanoseconds of work, and a unit of *effort* about a microsecond.

const TICKS_PER_EFFORT: u64 = 100;
/// The cost of a step on which there is nothing to plan.
const STEP_TICKS: u64 = 10;

/// The ticks spent so far, and the limit for the current step.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    /// The ticks that one step may spend on searching.
    allowance: u64,
    /// The value of `spent` at which this step's search has to stop.
    limit: u64,
}

impl Budget {
    pub fn new(effort: u32) -> Self {
        Self {
            spent: 0,
            allowance: u64::from(effort) * TICKS_PER_EFFORT,
            limit: 0,
        }
    }

    /// Grants the allowance for a new step.
    pub fn start_step(&mut self) {
        self.spent += STEP_TICKS;
        self.limit = self.spent + self.allowance;
    }

    pub fn spend(&mut self, ticks: usize) {
        self.spent += ticks as u64;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }

    /// Whether half of this step's allowance is gone. A planner that stops here leaves the rest to
    /// the one that takes over from it.
    pub fn is_half_spent(&self) -> bool {
        self.spent + self.allowance / 2 >= self.limit
    }

    /// The effort spent since the bot was created.
    pub fn effort(&self) -> u64 {
        self.spent / TICKS_PER_EFFORT
    }
}
