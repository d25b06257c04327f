//! The numbers that set how steering, timing and motion feel, each with its reason.
//!
//! A number that only one module's drawing or layout needs stays in that module.

use std::time::Duration;

// Time

/// The turn queue holds a U-turn and one more. A longer one plays keys that the player has forgotten.
pub const QUEUED_TURNS: usize = 3;
/// How long a fatal step waits for a saving turn, which is about the jitter of a practised reaction.
/// It applies only while one person is steering.
pub const CRASH_GRACE: Duration = Duration::from_millis(80);
/// After head and tail swap, the snake waits about as long as it takes to look at the other end.
pub const SWAP_HOLD: Duration = Duration::from_millis(280);
/// A slower frame counts as this long, so that a hiccup cannot run the snake into a wall unseen.
pub const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// After a frame this slow the player no longer knows where the snake is, so the game pauses.
pub const STALL: Duration = Duration::from_millis(500);
/// One of the three beats before play resumes: time to find the snake, yet too short to annoy.
pub const COUNTDOWN_BEAT: Duration = Duration::from_millis(330);
/// The beats before a match are longer, as everyone has to find their snake.
pub const MATCH_COUNTDOWN_BEAT: Duration = Duration::from_millis(800);
/// Once only bots are left in a match, it runs this many times as fast.
pub const BOTS_ONLY_RATE: u32 = 4;
/// The result waits this long after a crash, so that the player sees what happened.
pub const CRASH_RESULT_DELAY: Duration = Duration::from_millis(550);
/// The result waits this long after a win, so that the player can enjoy the full board.
pub const WIN_RESULT_DELAY: Duration = Duration::from_millis(2200);
/// The result waits this long for a snake of any length to go down its burrow.
pub const BURROW_RESULT_DELAY: Duration = Duration::from_millis(1400);
/// Stars appear one by one, slowly enough to be counted.
pub const STAR_INTERVAL: Duration = Duration::from_millis(300);
/// The result ignores keys for this long, so that mashing cannot dismiss it unread.
pub const RESULT_GUARD: Duration = Duration::from_millis(600);
/// A toast stays for long enough to be noticed, plus the time to read each letter.
pub const TOAST_TIME: Duration = Duration::from_millis(1500);
pub const TOAST_LETTER_TIME: Duration = Duration::from_millis(55);
/// A rewind goes back far enough to be out of the trap, not just short of the wall.
pub const REWIND_TIME: Duration = Duration::from_secs(3);
/// How long a split stays in the HUD, in game time.
pub const SPLIT_DISPLAY_TIME: Duration = Duration::from_secs(5);
/// Once the bot has worked for about this many microseconds, a fast demo takes no more steps in
/// that frame. A slow browser needs several times as long, and is still in time.
pub const FRAME_EFFORT: u64 = 1000;
/// Meals that are at most this many steps apart make a chain, whose bites rise in pitch.
pub const QUICK_MEAL_STEPS: u64 = 16;
/// A running game is stored this often, which is all that a crash of the computer can cost.
pub const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(4);
/// A screen that only waits starts to slow down after this long without input.
pub const SLEEP_DELAY: Duration = Duration::from_secs(20);
/// It slows to a stop over this time, so that it does not seem to have frozen.
pub const SLEEP_FADE: Duration = Duration::from_secs(2);
/// Storing an edit waits this long after the last input for each 10,000 cells. Packing a huge board
/// takes more than a frame, while a small one is stored at once.
pub const AUTOSAVE_DELAY: Duration = Duration::from_millis(10);

// Motion, in seconds and cells. An easing time is the time in which a gap shrinks to 1/e.

/// Most of a late turn's gap closes in 50 ms, yet no 60 Hz frame moves the head half a cell.
pub const SWERVE_EASING: f32 = 0.036;
/// How quickly the body makes up the distance that it lost by braking before a crash.
pub const CATCH_UP_EASING: f32 = 0.060;
/// Before a crash, the head's phase approaches the inverse of this. The crash grace then ends with
/// the nose just touching the obstacle.
pub const BRAKING: f32 = 1.25;
/// The head turns quickly enough to show its next angle on the first frame after a key.
pub const FACING_EASING: f32 = 0.028;
/// The fastest that the head turns, in radians a second: one drawn angle in a 60 Hz frame.
pub const FACING_SPEED: f32 = 23.5;
/// How far the head looks into a turn ahead of its path, from 0 for not at all to 1 for all the way.
pub const FACING_LEAD: f32 = 0.55;
/// The body's wave travels forward at this share of the snake's speed, so it runs down the body.
pub const WAVE_DRIFT: f32 = 0.5;
/// The bulge of a meal slips this far down the body for each cell that the snake moves.
pub const BULGE_SLIP: f32 = 0.7;
/// The mouth opens this far from food.
pub const APPETITE_CELLS: f32 = 2.6;
/// The view trails the head softly, so that a turn does not jerk the whole picture.
pub const CAMERA_EASING: f32 = 0.22;
/// How long the picture shakes after a crash.
pub const SHAKE_SECONDS: f32 = 0.28;
/// The card on a waiting campaign level has been read by then, and makes way for planning a route.
pub const CAMPAIGN_CARD_SECONDS: f32 = 6.0;
/// The campaign's map glides to another level or world fast enough never to be waited for.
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

/// The share of a gap that is left after easing for `seconds`.
pub fn remaining(seconds: f32, easing: f32) -> f32 {
    (-seconds / easing).exp()
}
