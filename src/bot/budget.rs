//! Work is counted in ticks of about ten nanoseconds, in place of a clock.

const TICKS_PER_EFFORT: u64 = 100;
/// What a step costs when there is nothing to plan.
const STEP_TICKS: u64 = 10;

#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    /// What a step may spend on its search.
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

    /// Starts a step.
    pub fn renew(&mut self) {
        self.spent += STEP_TICKS;
        self.limit = self.spent + self.allowance;
    }

    pub fn spend(&mut self, ticks: usize) {
        self.spent += ticks as u64;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }

    pub fn effort(&self) -> u64 {
        self.spent / TICKS_PER_EFFORT
    }
}
