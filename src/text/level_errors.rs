//! The wording of the reasons why a level cannot be read, and of the importers' remarks.

use std::fmt;

use crate::level::{
    Cause, Error, Expected, FORMAT, ImportError, MAX_BYTES, MAX_GOAL_APPLES, MAX_STEPS, MapError,
    Remark, RemarkKind, ReplayError, SymbolProblem,
};
use crate::rules::{MAX_SIDE, MAX_SNAKES, Twist};
use crate::tr;

/// How much of a cause fits in a toast.
const BRIEF_CHARACTERS: usize = 96;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut message = self.cause.to_string();
        if self.is_brief
            && let Some((end, _)) = message.char_indices().nth(BRIEF_CHARACTERS)
        {
            message.truncate(end);
            message.push_str("...");
        }
        f.write_str(&with_line(self.line, message))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("level-too-large", mebibytes = MAX_BYTES >> 20),
            Self::NotText => tr!("level-not-text"),
            Self::Export => tr!("level-is-export"),
            Self::Typography => tr!("level-typography"),
            Self::NoLevel => tr!("level-not-found"),
            Self::DamagedCode => tr!("level-damaged-code"),
            Self::TooManyValues => tr!("level-too-many-values"),
            Self::InvalidToml { message, found } => match found {
                Some(found) => tr!(
                    "level-invalid-toml",
                    found = found.as_str(),
                    message = message
                ),
                None => message.clone(),
            },
            // Fluent's numbers are floats, which would round a large one.
            Self::NewerFormat(found) => tr!(
                "level-newer-format",
                found = found.to_string(),
                format = FORMAT
            ),
            Self::UnknownKey { key, known } => tr!(
                "level-unknown-key",
                key = key.as_str(),
                known = known.join(", ")
            ),
            Self::InvalidValue {
                key,
                expected,
                found,
            } => invalid_value(key.as_str(), expected, found.as_str()),
            Self::UnknownTwist(name) => {
                let known = Twist::ALL.map(Twist::name).join(", ");
                tr!("level-unknown-twist", name = name.as_str(), known = known)
            }
            Self::BothMapAndSize => tr!("level-both-map-and-size"),
            Self::NeitherMapNorSize => tr!("level-neither-map-nor-size"),
            Self::Map(error) => map_error(error),
            Self::Rules(error) => error.to_string(),
            Self::Replay(error) => replay_error(error),
            Self::Import(error) => import_error(error),
            Self::SeatCount(found) => tr!("level-seat-count", found = found),
            Self::GoalOutOfRange => tr!("level-goal-out-of-range", max = MAX_GOAL_APPLES),
            Self::NoFairStarts(snakes) => tr!("level-no-fair-starts", snakes = snakes),
            Self::InvalidDate => tr!("level-invalid-date"),
        })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use RemarkKind::*;
        let message = match &self.kind {
            ExtraStart(cell) => tr!(
                "import-extra-start",
                cell = cell.to_string(),
                max = MAX_SNAKES
            ),
            NoRoomForNeck(cell) => tr!("import-no-room-for-neck", cell = cell.to_string()),
            RandomWarp(cell) => tr!("import-random-warp", cell = cell.to_string()),
            ExitWithoutWarp(cell) => tr!("import-exit-without-warp", cell = cell.to_string()),
            UnknownKey(key) => tr!("import-unknown-key", key = key.as_str()),
            EmptyRow => tr!("import-empty-row"),
            UnevenRow { expected, found } => {
                tr!("import-uneven-row", expected = expected, found = found)
            }
            More => tr!("import-more"),
        };
        f.write_str(&with_line(self.line, message))
    }
}

fn with_line(line: Option<usize>, message: String) -> String {
    match line {
        Some(line) => tr!("level-on-line", line = line, message = message),
        None => message,
    }
}

fn invalid_value(key: &str, expected: &Expected, found: &str) -> String {
    use Expected::*;
    match expected {
        Boolean => tr!("level-expected-boolean", key = key, found = found),
        Text => tr!("level-expected-text", key = key, found = found),
        List => tr!("level-expected-list", key = key, found = found),
        Table => tr!("level-expected-table", key = key, found = found),
        // Fluent's numbers are floats, which would round the largest seed.
        Number { min, max } => tr!(
            "level-expected-number",
            key = key,
            found = found,
            min = min,
            max = max.to_string()
        ),
        OneOf(names) => {
            let names = format!("\"{}\"", names.join("\", \""));
            tr!(
                "level-expected-one-of",
                key = key,
                found = found,
                names = names
            )
        }
        Format => tr!(
            "level-expected-format",
            key = key,
            found = found,
            format = FORMAT
        ),
        Size => tr!(
            "level-expected-size",
            key = key,
            found = found,
            max = MAX_SIDE
        ),
        Goal => tr!(
            "level-expected-goal",
            key = key,
            found = found,
            max = MAX_GOAL_APPLES
        ),
    }
}

fn map_error(error: &MapError) -> String {
    use MapError::*;
    match error {
        UnknownSymbol { symbol, cell } => tr!(
            "level-map-unknown-symbol",
            symbol = symbol.as_str(),
            cell = cell.to_string()
        ),
        RowTooLong(found) => tr!("level-map-row-too-long", max = MAX_SIDE, found = found),
        TooManyRows => tr!("level-map-too-many-rows", max = MAX_SIDE),
        UnevenRow { expected, found } => {
            tr!("level-map-uneven-row", expected = expected, found = found)
        }
        NoHead => tr!("level-map-no-head"),
        Misplaced {
            symbol,
            cell,
            problem,
        } => {
            let id = match problem {
                SymbolProblem::DuplicateHead => "level-map-duplicate-head",
                SymbolProblem::BodyWithoutHead => "level-map-body-without-head",
                SymbolProblem::ForkedBody => "level-map-forked-body",
                SymbolProblem::SecondBurrow => "level-map-second-burrow",
                SymbolProblem::UnpairedPortal => "level-map-unpaired-portal",
                SymbolProblem::SecondPortalExit => "level-map-second-portal-exit",
                SymbolProblem::ThirdPortalEnd => "level-map-third-portal-end",
            };
            tr!(id, symbol = symbol.to_string(), cell = cell.to_string())
        }
    }
}

fn replay_error(error: &ReplayError) -> String {
    use ReplayError::*;
    match error {
        InvalidMove(found) => tr!("level-replay-invalid-move", found = found.as_str()),
        TooMuchWork { steps, allowed } => tr!(
            "level-replay-too-much-work",
            steps = steps,
            allowed = allowed
        ),
        TooManySteps => tr!("level-replay-too-many-steps", max = MAX_STEPS),
        SnakeCount { expected, found } => tr!(
            "level-replay-snake-count",
            expected = expected,
            found = found
        ),
        MovesAfterEnd { snake, moves, step } => tr!(
            "level-replay-moves-after-end",
            snake = snake,
            moves = moves,
            step = step
        ),
        MovesAfterCrash { snake, moves, step } => tr!(
            "level-replay-moves-after-crash",
            snake = snake,
            moves = moves,
            step = step
        ),
        MovesRunOut {
            snake,
            step,
            expected,
        } => tr!(
            "level-replay-moves-run-out",
            snake = snake,
            step = step,
            expected = expected
        ),
    }
}

fn import_error(error: &ImportError) -> String {
    use ImportError::*;
    match error {
        NibblesUnknownSymbol { symbol, cell } => tr!(
            "import-nibbles-unknown-symbol",
            symbol = symbol.as_str(),
            cell = cell.to_string()
        ),
        NibblesExtraWarpEnd { symbol, cell } => tr!(
            "import-nibbles-extra-warp-end",
            symbol = symbol.as_str(),
            cell = cell.to_string()
        ),
        NibblesRowLength { expected, found } => tr!(
            "import-nibbles-row-length",
            expected = expected,
            found = found
        ),
        NibblesTooFewRows { expected, found } => tr!(
            "import-nibbles-too-few-rows",
            expected = expected,
            found = found
        ),
        NibblesTooManyRows { expected } => tr!("import-nibbles-too-many-rows", expected = expected),
        NibblesNoStart => tr!("import-nibbles-no-start"),
        NsnakeTextBeforeMap(found) => tr!("import-nsnake-text-before-map", found = found.as_str()),
        NsnakeTextAfterMap(found) => tr!("import-nsnake-text-after-map", found = found.as_str()),
        NsnakeTooLarge => tr!("import-nsnake-too-large", max = MAX_SIDE),
        NsnakeNoMap => tr!("import-nsnake-no-map"),
        NsnakeNoEnd => tr!("import-nsnake-no-end"),
        NsnakeNoStart => tr!("import-nsnake-no-floor"),
    }
}
