//! Every number that sets how the game feels, with its reason.

use std::time::Duration;

// Time

/// Enough for a U-turn and one more. A longer queue plays out keys that the player has forgotten.
pub const QUEUED_TURNS: usize = 3;
/// How long a fatal step waits for a saving turn: about the jitter of a practised reaction.
pub const CRASH_GRACE: Duration = Duration::from_millis(80);
/// After head and tail swap, the snake waits about as long as it takes to look at the other end.
pub const SWAP_HOLD: Duration = Duration::from_millis(280);
/// A slower frame counts as this long, so that a hiccup cannot run the snake into a wall unseen.
pub const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// After a frame this slow the player has lost the thread, so the game pauses.
pub const STALL: Duration = Duration::from_millis(500);
/// One of the three beats before play resumes: time to find the snake, too short to annoy.
pub const COUNT_BEAT: Duration = Duration::from_millis(330);
/// The beats before a match are longer, as everyone has to find their snake.
pub const MATCH_BEAT: Duration = Duration::from_millis(800);
/// Once only bots are left in a match, it runs this many times as fast.
pub const BOTS_ONLY_RATE: u32 = 4;
/// A crash is seen before the result covers anything, and a full board for longer.
pub const CRASH_VIEWING: Duration = Duration::from_millis(550);
pub const WIN_VIEWING: Duration = Duration::from_millis(2200);
/// A snake is down its burrow by then, however long it is.
pub const DIVE_VIEWING: Duration = Duration::from_millis(1400);
/// Stars come one by one, slowly enough to be counted.
pub const STAR_BEAT: Duration = Duration::from_millis(300);
/// The result ignores keys for this long, so that mashing cannot dismiss it unread.
pub const RESULT_GUARD: Duration = Duration::from_millis(600);
/// Time to read a notice: some to see it, and more for each letter.
pub const NOTICE_TIME: Duration = Duration::from_millis(1500);
pub const LETTER_TIME: Duration = Duration::from_millis(55);
/// Far enough back to be out of the trap, not just short of the wall.
pub const REWIND: Duration = Duration::from_secs(3);
/// How long a split stays in the HUD, in game time.
pub const SPLIT_TIME: Duration = Duration::from_secs(5);
/// Once the bot has worked for about this many microseconds, a fast demo takes no more steps in
/// that frame. A slow browser needs several times as long, and is still in time.
pub const FRAME_EFFORT: u64 = 1000;
/// Meals this close in steps make a run, whose bites climb in pitch.
pub const QUICK_MEAL_STEPS: u64 = 16;

// Motion, in seconds and cells. An easing time is that in which a gap shrinks to 1/e.

/// Most of a late turn's gap closes in 50 ms, yet no 60 Hz frame moves the head half a cell.
pub const SWERVE_EASING: f32 = 0.036;
/// How quickly the body makes up the ground it gave while facing a crash.
pub const CATCH_UP_EASING: f32 = 0.060;
/// Facing a crash, the phase nears the inverse of this. The grace then ends with the nose just
/// touching the obstacle.
pub const BRAKING: f32 = 1.25;
/// Quick enough that the head shows its next angle on the first frame after a key.
pub const FACING_EASING: f32 = 0.028;
/// The fastest that the head swings, in radians a second: one drawn angle in a 60 Hz frame.
pub const FACING_SPEED: f32 = 23.5;
/// How far the head looks into a turn, ahead of its track: 0 not at all, 1 all the way.
pub const FACING_LEAD: f32 = 0.55;
/// The body's wave travels forward at this share of the snake's speed, so it runs down the body.
pub const WAVE_DRIFT: f32 = 0.5;
/// A meal slips this far down the body for each cell that the snake moves.
pub const BULGE_SLIP: f32 = 0.7;
/// The mouth opens this far from food.
pub const APPETITE_CELLS: f32 = 2.6;
/// The view trails the head softly, so that a turn does not jerk the whole picture.
pub const CAMERA_EASING: f32 = 0.22;
pub const SHAKE_SECONDS: f32 = 0.28;
/// A campaign level's hint has been read by then, and makes way for planning a route.
pub const HINT_SECONDS: f32 = 6.0;
/// The map glides to another stop or world: seen to travel, yet never waited for.
pub const TRAVEL_EASING: f32 = 0.13;

// Steering

/// A pointer this many cells from the head, or nearer, gives no direction.
pub const POINTER_DEAD_ZONE: f32 = 0.6;
/// A held pointer must be this many cells more to the side than ahead, or a diagonal would jitter.
pub const POINTER_HYSTERESIS: f32 = 0.55;
/// A drag of this many CSS pixels is a swipe: more than a tap wanders, less than a thumb notices.
pub const SWIPE_DISTANCE: f32 = 16.0;
/// A further turn in one drag needs one axis this many times the other, as thumbs move in arcs.
pub const SWIPE_CLARITY: f32 = 1.6;

// The editor

/// For each 10,000 cells, the rest after which a change is stored. Packing a huge board takes more
/// than a frame, so it waits for the hand to stop, while a small one is stored at once.
pub const STORING_DELAY: Duration = Duration::from_millis(10);

/// The share of a gap that is left after easing for `seconds`.
pub fn remaining(seconds: f32, easing: f32) -> f32 {
    (-seconds / easing).exp()
}
