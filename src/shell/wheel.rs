//! Adds up the small wheel events of a trackpad into notches.

/// After a pause of this many seconds, the next event begins a new turn.
const PAUSE: f64 = 0.15;

#[derive(Default)]
pub struct Wheel {
    /// How far the wheel has turned since the last notch, in notches.
    turned: f32,
    /// The direction and the time of the last event.
    last: Option<(i32, f64)>,
}

impl Wheel {
    /// Takes a turn by some part of a notch at a time in seconds. Returns the direction if that
    /// completes a notch. The first event of a turn always does, because macOS reports a slow click
    /// of a mouse wheel as a tiny step.
    pub fn turn(&mut self, notches: f32, now: f64) -> Option<i32> {
        if notches == 0.0 {
            return None;
        }
        let direction = notches.signum() as i32;
        let last = self.last.replace((direction, now));
        let goes_on = last.is_some_and(|(before, then)| before == direction && now - then < PAUSE);
        self.turned += notches.abs();
        if goes_on && self.turned < 1.0 {
            return None;
        }
        self.turned = 0.0;
        Some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notches(events: &[f32], seconds_apart: f64) -> Vec<i32> {
        let mut wheel = Wheel::default();
        (events.iter().zip(0..))
            .filter_map(|(&amount, index)| wheel.turn(amount, f64::from(index) * seconds_apart))
            .collect()
    }

    #[test]
    fn small_events_add_up() {
        assert_eq!(notches(&[0.125; 17], 0.01), [1, 1, 1]);
    }

    #[test]
    fn each_click_of_a_mouse_wheel_is_one_notch() {
        assert_eq!(notches(&[1.0, 1.5, 1.5, 0.0, -1.0], 0.01), [1, 1, 1, -1]);
        assert_eq!(notches(&[-0.025; 3], 0.5), [-1, -1, -1]);
    }
}
