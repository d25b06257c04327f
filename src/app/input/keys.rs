//! The keys of a keyboard.

/// Calls the given macro with the name of every key. Saves hold these names, so none may change.
/// They are also the names in miniquad's `KeyCode`, from which the shell converts.
macro_rules! with_keys {
    ($callback:ident) => {
        $callback! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            Space Apostrophe Comma Minus Period Slash Semicolon Equal
            LeftBracket Backslash RightBracket GraveAccent World1 World2
            Escape Enter Tab Backspace Insert Delete
            Right Left Down Up PageUp PageDown Home End
            CapsLock ScrollLock NumLock PrintScreen Pause Menu Back LeftShift RightShift
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13
            F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25
            Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
            KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
        }
    };
}
pub(crate) use with_keys;

macro_rules! define_key {
    ($($key:ident)+) => {
        /// A key that the game can react to. Ctrl, Alt and the logo key belong to the system.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $($key),+
        }

        impl Key {
            /// The name in saves.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$key => stringify!($key)),+
                }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($key) => Some(Self::$key),)+
                    _ => None,
                }
            }
        }
    };
}
with_keys!(define_key);

impl Key {
    pub fn is_enter(self) -> bool {
        matches!(self, Self::Enter | Self::KpEnter)
    }
}
