//! `render` and `convert`, through the real binary and with no display.

use std::fs;
use std::process::{Command, Output};
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage, imageops};
use tempfile::TempDir;

const CORNER: &str = include_str!("fixtures/corner.toml");
const CODE: &str = include_str!("fixtures/corner.code");

/// A scratch folder that holds `level.toml`.
struct Folder(TempDir);

impl Folder {
    fn with(level: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.0.path().join("level.toml"), level).unwrap();
        folder
    }

    fn run(&self, args: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_grass-snake"))
            .current_dir(&self.0)
            .args(args.split_whitespace())
            .env_remove("DISPLAY")
            .output()
            .unwrap()
    }

    #[track_caller]
    fn prints(&self, args: &str) -> String {
        let output = self.run(args);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn png(&self, options: &str) -> RgbaImage {
        self.prints(&format!("render level.toml -o out.PNG {options}"));
        let png = image::load_from_memory(&self.read("out.PNG"));
        png.unwrap().into_rgba8()
    }

    /// The frames, and the time that they take.
    fn gif(&self, options: &str) -> (Vec<RgbaImage>, Duration) {
        self.prints(&format!("render level.toml -o out.gif --scale 1 {options}"));
        let gif = self.read("out.gif");
        let frames = GifDecoder::new(&gif[..]).unwrap().into_frames();
        let frames = frames.collect_frames().unwrap();
        let delays = || frames.iter().map(|frame| Duration::from(frame.delay()));
        assert!(delays().all(|delay| delay.as_millis() >= 20));
        let time = delays().sum();
        (
            frames.into_iter().map(image::Frame::into_buffer).collect(),
            time,
        )
    }
}

/// A snake that runs round and round a ring.
fn laps(steps: u32, step_ms: u32) -> Folder {
    Folder::with(&format!(
        "map = '>>1....'\nrules = {{ wrap = true, apples = 0, step_ms = {step_ms} }}\nreplay.moves = ['{steps}R']"
    ))
}

fn is_snake(pixel: &image::Rgba<u8>) -> bool {
    pixel[2].saturating_sub(pixel[0]) > 80
}

/// Which cells have the snake's blue near their middles, at scale 1.
fn snake_cells(picture: &RgbaImage) -> Vec<[u32; 2]> {
    let (columns, rows) = ((picture.width() - 52) / 20, (picture.height() - 58) / 20);
    let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y]));
    let is_covered = |&[x, y]: &[u32; 2]| {
        let middle = imageops::crop_imm(picture, 32 + 20 * x, 38 + 20 * y, 8, 8).to_image();
        middle.pixels().filter(|pixel| is_snake(pixel)).count() > 4
    };
    cells.filter(is_covered).collect()
}

#[test]
fn a_png_shows_the_step_asked_for_or_the_last() {
    let folder = Folder::with(CORNER);
    let cells = |options| snake_cells(&folder.png(options));
    assert_eq!(cells("--scale 1 --step 0"), [[3, 1], [4, 1], [5, 1]]);
    assert_eq!(cells("--scale 1 --step 2"), [[5, 1], [6, 1], [7, 1]]);
    assert_eq!(cells("--scale 1"), [[6, 0], [7, 0], [8, 0], [8, 1]]);
    assert_eq!(folder.png("--step 6"), folder.png(""));
}

#[test]
fn a_picture_has_the_levels_look() {
    let look = |look| Folder::with(&format!("size = '5x5'\n[look]\n{look}")).png("");
    assert_eq!(look("theme = 'garden'"), look(""));
    assert_ne!(look("theme = 'night'"), look(""));
    assert_ne!(look("food = 'heart'"), look(""));
}

#[test]
fn a_huge_board_is_shown_round_the_head() {
    let level = "size = '1000x1000'\nreplay.moves = ['600R 400U']";
    let picture = Folder::with(level).png("");
    assert!(picture.width() < 1000 && picture.height() < 1000);
    let below_the_score = picture.rows().skip(40).flatten();
    assert!(below_the_score.filter(|pixel| is_snake(pixel)).count() > 100);
}

#[test]
fn a_gif_loops_from_the_start_to_the_end() {
    let folder = Folder::with(CORNER);
    let (frames, _) = folder.gif("");
    assert_eq!(snake_cells(&frames[0]), [[3, 1], [4, 1], [5, 1]]);
    let last = snake_cells(frames.last().unwrap());
    assert_eq!(last, [[6, 0], [7, 0], [8, 0], [8, 1]]);
    let loop_extension = b"NETSCAPE2.0\x03\x01\0\0";
    assert!(
        folder
            .read("out.gif")
            .windows(15)
            .any(|at| at == loop_extension)
    );
}

#[test]
fn a_gif_has_the_games_speed_and_three_frames_a_step() {
    for step_ms in [10, 59, 60, 100, 135, 500] {
        let folder = laps(20, step_ms);
        let ((hold, hold_time), (frames, time)) = (folder.gif("--step 0"), folder.gif(""));
        assert!(frames.len() - hold.len() >= 3 * 20, "{step_ms} ms");
        let played = (time - hold_time).as_millis() as u32;
        assert!(played.abs_diff(20 * step_ms.max(60)) < 40, "{step_ms} ms");
    }
}

#[test]
fn a_long_game_is_sped_up_and_still_ends_where_it_should() {
    let (frames, time) = laps(700_003, 135).gif("");
    assert!((20..30).contains(&time.as_secs()));
    let last = snake_cells(frames.last().unwrap());
    assert_eq!(last, [[3, 0], [4, 0], [5, 0]]);
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = Folder::with(CORNER);
    fs::write(folder.0.path().join("old.png"), CORNER).unwrap();
    fs::write(folder.0.path().join("big.toml"), "size = '99x9'").unwrap();
    for (args, status, cause) in [
        ("render level.toml", 2, "--output"),
        ("render level.toml -o out.jpg", 2, ".png or .gif"),
        ("render level.toml -o out.png --step -1", 2, "--step"),
        ("render level.toml -o out.png --scale 0", 2, "--scale"),
        ("render old.png -o ./old.png", 2, "overwrite"),
        ("render level.toml -o old.png --step 7", 1, "ends at step 6"),
        (
            "render big.toml -o old.png --scale 3",
            1,
            "--scale 2 at most",
        ),
        (
            "render level.toml -o no/out.gif",
            1,
            "cannot write no/out.gif",
        ),
        ("render lost.toml -o old.png", 1, "cannot read lost.toml"),
        ("convert lost.toml", 1, "cannot read lost.toml"),
    ] {
        let output = folder.run(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{args}: {message}");
        assert_eq!(output.status.code(), Some(status), "{args}");
    }
    assert_eq!(folder.read("old.png"), CORNER.as_bytes());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn converting_keeps_the_game() {
    let folder = Folder::with(CORNER);
    let file = folder.prints("convert level.toml");
    let code = folder.prints("convert level.toml --code");
    assert_eq!(folder.prints(&format!("convert {code}")), file);
    let link = format!("convert https://example.com/#{CODE}");
    assert_eq!(folder.prints(&link), file);
    let verify = "verify level.toml --json";
    assert_eq!(Folder::with(&file).prints(verify), folder.prints(verify));
}

#[test]
#[cfg(unix)]
fn a_private_picture_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with(CORNER);
    let path = folder.0.path().join("out.PNG");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    folder.png("");
    assert_eq!(
        fs::metadata(path).unwrap().permissions().mode() & 0o777,
        0o600
    );
}
