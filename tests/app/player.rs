//! A simulated player, who drives the app at sixty frames a second and reads its status.

use std::time::Duration;

use glam::{IVec2, Vec2, ivec2};
use grass_snake::app::*;
use grass_snake::bot::Bot;
use grass_snake::level::{self, Level, SkinId, ThemeId};
use grass_snake::rules::{Cell, Direction};
use grass_snake::save::{LevelStoreOp, Run, Save, StoredLevel};
use grass_snake::sound::Cue;
use grass_snake::view::*;
use image::RgbaImage;

pub const FRAME: Duration = Duration::from_micros(16_667);

pub const ADDRESS: &str = "https://example.org/snake/";
/// 2027-01-02.
pub const NOW: u64 = 1_798_880_000;

/// What a platform would hold after the app's requests. Runs and levels are oldest first.
struct Storage {
    save: Save,
    runs: Vec<Run>,
    levels: Vec<StoredLevel>,
}

impl Storage {
    fn apply(&mut self, request: &Request) {
        match request {
            Request::Save(save) => self.save = (**save).clone(),
            // Going through the text shows that every field is stored.
            Request::StoreRun(run) => {
                self.runs.retain(|old| old.id != run.id);
                self.runs
                    .push(Run::parse(run.id, run.to_string().as_bytes()).unwrap());
            }
            Request::DeleteRun(id) => self.runs.retain(|run| run.id != *id),
            Request::Level(LevelStoreOp::Write(level)) => {
                self.levels.retain(|old| old.id != level.id);
                self.levels.push(level.clone());
            }
            Request::Level(
                LevelStoreOp::Retire(StoredLevel { id, .. }) | LevelStoreOp::Delete(id),
            ) => {
                self.levels.retain(|level| level.id != *id);
            }
            _ => {}
        }
    }
}

pub struct Player {
    pub app: App,
    pub frame: Frame,
    pub window: WindowMetrics,
    pub heard: Vec<Cue>,
    pub requests: Vec<Request>,
    storage: Storage,
    /// Every cell that the head has entered.
    pub visited: Vec<[i32; 2]>,
}

/// A 10×10 level with no apples, and a snake on [5,5], [4,5], [3,5].
pub fn field(rules: &str) -> Level {
    level_with_row("...>>1....", &format!("apples = 0\n{rules}"))
}

/// A level of 10 rows, of which the sixth is given and the others are floor.
pub fn level_with_row(row: &str, rules: &str) -> Level {
    let floor = format!("{}\n", ".".repeat(row.len()));
    let map = format!("{}{row}\n{}", floor.repeat(5), floor.repeat(4));
    Level::parse(&format!("map = '''\n{map}'''\n[rules]\n{rules}")).unwrap()
}

pub fn key(name: &str) -> Input {
    Input::Key(Key::from_name(name).unwrap())
}

/// The sprites that show a snake in the first theme.
pub fn snake_sprites(sprites: &[Sprite]) -> Vec<Sprite> {
    let mut samples = Vec::new();
    let mut canvas = Canvas::new(&mut samples, IVec2::ONE, 1.0, Theme::of(ThemeId::Garden));
    for palette in SkinId::ALL
        .into_iter()
        .flat_map(|skin| [Palette::Skin(skin), Palette::SkinWithoutOutline(skin)])
    {
        canvas.with(palette).put(art::BODY.frame(0), IVec2::ZERO);
    }
    let is_snake = |sprite: &Sprite| {
        samples
            .iter()
            .any(|sample| sample.palette == sprite.palette)
    };
    sprites.iter().copied().filter(is_snake).collect()
}

impl Player {
    pub fn launch(launch: Launch, save: Save) -> Self {
        let window = WindowMetrics::new(ivec2(960, 720), 1.0);
        let storage = Storage {
            save: save.clone(),
            runs: launch.runs.clone(),
            levels: launch.levels.clone(),
        };
        let launch = Launch {
            address: Some(ADDRESS.into()),
            unix_seconds: launch.unix_seconds.max(NOW),
            ..launch
        };
        let (app, frame) = (App::new(launch, save), Frame::default());
        let mut player = Self {
            app,
            frame,
            window,
            heard: vec![],
            requests: vec![],
            storage,
            visited: vec![],
        };
        player.show_on(window);
        player
    }

    pub fn with_save(level: Level, save: Save) -> Self {
        Self::launch(
            Launch {
                level: Some(level),
                seed: Some(1),
                ..Launch::default()
            },
            save,
        )
    }

    pub fn on(level: Level) -> Self {
        Self::with_save(level, Save::default())
    }

    pub fn in_mode(name: &str) -> Self {
        Self::on(level::mode(name).unwrap())
    }

    /// A game on `field` that has been started.
    pub fn running(rules: &str) -> Self {
        let mut player = Self::on(field(rules));
        player.press("Space");
        player
    }

    pub fn tick(&mut self, inputs: &[Input], elapsed: Duration) {
        let before = self.head();
        self.frame = self.app.frame(inputs, elapsed);
        self.heard.extend(&self.frame.cues);
        self.requests.extend(self.frame.requests.clone());
        for request in &self.frame.requests {
            self.storage.apply(request);
        }
        if self.head() != before {
            self.visited.push(self.head().into());
        }
    }

    /// Sends `inputs` in one frame that takes no time.
    pub fn send(&mut self, inputs: &[Input]) {
        self.tick(inputs, Duration::ZERO);
    }

    /// Presses the keys whose names stand in `keys` with spaces between, all in one frame.
    pub fn press(&mut self, keys: &str) {
        self.send(&keys.split(' ').map(key).collect::<Vec<_>>());
    }

    pub fn show_on(&mut self, window: WindowMetrics) {
        self.window = window;
        self.send(&[Input::Window(window)]);
    }

    pub fn tap(&mut self, pointer: Pointer, at: Vec2) {
        self.send(
            &[PointerPhase::Down, PointerPhase::Up]
                .map(|stroke| Input::Pointer(pointer, stroke, at)),
        );
    }

    pub fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.tick(&[], FRAME));
    }

    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("still waiting, at: {}", self.frame.status);
    }

    pub fn take_steps(&mut self, steps: u64) {
        let goal = self.steps() + steps;
        self.wait_until(|player| player.steps() >= goal);
    }

    /// Waits until the game has ended and its result takes keys.
    pub fn finish(&mut self) {
        self.wait_until(|player| player.says(" again"));
        self.wait(40);
    }

    /// Heads for apples, avoiding only the next crash.
    pub fn eat(&mut self, meals: u32) {
        let goal = self.app.world().snakes()[0].meals() + meals;
        while self.app.world().snakes()[0].meals() < goal {
            let world = self.app.world();
            let open = |&direction: &Direction| {
                world.snakes()[0].can_turn(direction) && !world.would_crash(0, direction)
            };
            let distance = |direction: &Direction| {
                (self.head() + direction.offset() - world.apples()[0])
                    .abs()
                    .element_sum()
            };
            let direction = Direction::ALL
                .into_iter()
                .filter(open)
                .min_by_key(distance)
                .unwrap();
            self.press(&format!("{direction:?}"));
            self.take_steps(1);
        }
    }

    /// Presses the keys that the bot would.
    pub fn play_until(&mut self, done: impl Fn(&Self) -> bool) {
        let mut bot = Bot::new(self.app.world(), 0);
        while !done(self) {
            self.press(&format!("{:?}", bot.choose(self.app.world())));
            self.take_steps(1);
        }
    }

    /// Heads for the nearest crash, even on a board that wraps.
    pub fn crash(&mut self) {
        while self.is_alive() {
            let (world, heading) = (self.app.world(), self.app.world().snakes()[0].heading());
            let turn = if world.snakes()[0].len() > 4 {
                heading.left()
            } else {
                Bot::new(world, 0).choose(world)
            };
            self.press(&format!("{turn:?}"));
            self.take_steps(1);
        }
        self.finish();
    }

    /// A plain launch with what this one has stored.
    pub fn relaunch(&self) -> Self {
        self.relaunch_with(Launch::default())
    }

    pub fn relaunch_with(&self, launch: Launch) -> Self {
        // Each launch needs ids of its own.
        let ids = self
            .runs()
            .into_iter()
            .map(|run| run.id)
            .chain(self.levels().into_iter().map(|level| level.id));
        let launch = Launch {
            runs: self.runs(),
            levels: self.levels(),
            entropy: ids.fold(1 + self.requests.len() as u64, u64::wrapping_add),
            ..launch
        };
        Self::launch(launch, self.save())
    }

    /// Closes the window and opens it again, as a reload does.
    pub fn reload(&mut self) {
        self.send(&[Input::Closing]);
        let window = self.window;
        *self = self.relaunch();
        self.show_on(window);
    }

    pub fn runs(&self) -> Vec<Run> {
        self.storage.runs.clone()
    }

    pub fn last_finished_run(&self) -> Run {
        self.runs()
            .into_iter()
            .rfind(|run| !run.unfinished)
            .unwrap()
    }

    pub fn levels(&self) -> Vec<StoredLevel> {
        self.storage.levels.clone()
    }

    pub fn copied(&self) -> String {
        let copy = |request: &Request| {
            if let Request::Copy(text) = request {
                Some(text.clone())
            } else {
                None
            }
        };
        self.requests.iter().rev().find_map(copy).unwrap()
    }

    /// Moves the focus to the menu item whose label starts with `item`, and presses it.
    pub fn choose(&mut self, item: &str) {
        self.focus(item);
        self.press("Enter");
    }

    pub fn focus(&mut self, item: &str) {
        for _ in 0..40 {
            if self.says(&format!(": {item}")) {
                return;
            }
            self.press("Down");
        }
        panic!("no {item} near: {}", self.frame.status);
    }

    pub fn says(&self, words: &str) -> bool {
        self.frame.status.contains(words)
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in {:?}", self.frame.status);
    }

    pub fn head(&self) -> Cell {
        self.app.world().snakes()[0].head()
    }

    pub fn steps(&self) -> u64 {
        self.app.world().steps()
    }

    pub fn is_alive(&self) -> bool {
        self.app.world().snakes()[0].alive()
    }

    pub fn save(&self) -> Save {
        self.storage.save.clone()
    }

    pub fn layout(&self) -> ScreenLayout {
        ScreenLayout::new(self.window, self.app.world().board().size(), None)
    }

    /// The screen pixel of a position in cells, on a board that does not scroll.
    pub fn pixel(&self, x: f32, y: f32) -> Vec2 {
        let layout = self.layout();
        let origin = layout.board_origin(self.app.world().board().size(), Vec2::ZERO);
        origin.as_vec2() + Vec2::new(x, y) * CELL as f32 * layout.board_scale
    }

    /// The middle of a rectangle in art pixels, on the screen.
    pub fn middle(&self, rect: Rect) -> Vec2 {
        rect.centre().as_vec2() * self.layout().scale
    }

    pub fn picture(&self) -> RgbaImage {
        blit(&self.frame.sprites, self.window.size)
    }

    /// The snake alone, on black.
    pub fn snake_picture(&self) -> RgbaImage {
        blit(&snake_sprites(&self.frame.sprites), self.window.size)
    }

    /// Whether any of the snake shows within two pixels of a position in cells.
    pub fn snake_shows_at(&self, x: f32, y: f32) -> bool {
        let picture = self.snake_picture();
        let mut near = Rect::around(self.pixel(x, y).as_ivec2(), IVec2::splat(5)).points();
        near.any(|p| picture.get_pixel(p.x as u32, p.y as u32).0 != [0, 0, 0, 255])
    }
}
