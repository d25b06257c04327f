//! How left and right change the value of an entry.

/// The option `step` places from `current`, going round. An unknown one counts as the first.
pub fn cycle<T: Copy + PartialEq>(options: &[T], current: T, step: i32) -> T {
    let index = options
        .iter()
        .position(|&option| option == current)
        .unwrap_or(0);
    options[(index as i32 + step).rem_euclid(options.len() as i32) as usize]
}

/// The next of the ascending `values` above or below `current`, which stays if there is none.
pub fn step_through(values: &[u32], current: u32, step: i32) -> u32 {
    let mut values = values.iter().copied();
    let next = if step > 0 {
        values.find(|&value| value > current)
    } else {
        values.rfind(|&value| value < current)
    };
    next.unwrap_or(current)
}
