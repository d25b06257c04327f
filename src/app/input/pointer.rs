//! The mouse and fingers.

/// Something that points at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse with its main button. It also moves while the button is up.
    Mouse,
    Finger(u64),
}

/// What a pointer just did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
}

/// Remembers what a pointer went down on, until that pointer is released.
pub struct PressTracker<T>(Option<(Pointer, T)>);

impl<T> Default for PressTracker<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy + PartialEq> PressTracker<T> {
    pub fn press(&mut self, pointer: Pointer, target: T) {
        self.0 = Some((pointer, target));
    }

    /// What is being held down, by any pointer.
    pub fn held(&self) -> Option<T> {
        self.0.map(|(_, target)| target)
    }

    pub fn held_by(&self, pointer: Pointer) -> Option<T> {
        self.0
            .filter(|&(holder, _)| holder == pointer)
            .map(|(_, target)| target)
    }

    /// Ends the press of `pointer`, and returns what it went down on.
    pub fn release(&mut self, pointer: Pointer) -> Option<T> {
        let target = self.held_by(pointer)?;
        self.0 = None;
        Some(target)
    }

    /// Follows a pointer that is now over `target`. True if it was pressed and released there.
    pub fn is_click(&mut self, pointer: Pointer, phase: PointerPhase, target: T) -> bool {
        match phase {
            PointerPhase::Down => self.press(pointer, target),
            PointerPhase::Move => {}
            PointerPhase::Up => return self.release(pointer) == Some(target),
        }
        false
    }
}
