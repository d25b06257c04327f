//! What a frame shows, in sprites and in words.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use super::App;
use super::controls::Device;
use super::pages;
use super::round::Phase;
use crate::level::{Food, Level};
use crate::play::{Game, Pace};
use crate::rules::Direction;
use crate::save::Speed;
use crate::view::hud::{self, Hint};
use crate::view::menu::{self, Banner, Plan};
use crate::view::{CELL, Layout, Pen, Rect, Sight, Sprite, Stage, Style, Theme, art};

/// The scene in which a skin and a theme are tried on.
static SAMPLE: LazyLock<Level> = LazyLock::new(|| {
    let map = "map = '''\n...............\n..>>>v..>>1.*..\n.....>>>^....#.\n...............'''\nrules.apples = 0";
    Level::parse(map).expect("the sample is a level")
});

impl App {
    pub(super) fn picture(&self) -> Vec<Sprite> {
        let (layout, style) = (self.layout(), self.style());
        let mut sprites = Vec::with_capacity(4096);
        let pen = &mut Pen::new(&mut sprites, self.screen.size, layout.scale, style.theme);
        self.round.stage.draw(pen, self.world(), &layout, style);
        if self.shows_hud() {
            self.draw_hud(pen, &layout);
        }
        if let Some(&(page, focus)) = self.pages.last() {
            let menu = self.menu(page);
            let plan = Plan::new(&menu, focus, &layout);
            menu::draw(pen, &menu, &plan, focus);
            if let Banner::Logo | Banner::Lawn = menu.banner {
                self.draw_sample(pen, plan.banner.grown(-2));
            }
        }
        if let Some((notice, _)) = self.notices.first() {
            hud::draw_notice(pen, &layout, notice);
        }
        sprites
    }

    /// What can be tapped, in screen pixels.
    pub fn targets(&self) -> Vec<Rect> {
        let layout = self.layout();
        let mut targets = Vec::new();
        if let Some(&(page, focus)) = self.pages.last() {
            let plan = Plan::new(&self.menu(page), focus, &layout);
            targets.extend(plan.back.into_iter().chain(plan.pager.map(|pager| pager.0)));
            targets.extend(plan.rows.iter().map(|row| row.1));
        } else {
            targets.extend(
                layout
                    .dpad
                    .into_iter()
                    .flat_map(|dpad| Direction::ALL.map(|way| hud::dpad_button(dpad, way))),
            );
        }
        if self.shows_hud() {
            targets.extend(hud::buttons(&layout));
        }
        let pixel = |corner: IVec2| (corner.as_vec2() * layout.scale).round().as_ivec2();
        targets
            .iter()
            .map(|target| Rect {
                min: pixel(target.min),
                max: pixel(target.max),
            })
            .collect()
    }

    fn shows_hud(&self) -> bool {
        self.pages.last().is_none_or(|(page, _)| page.is_dialog())
    }

    fn draw_hud(&self, pen: &mut Pen, layout: &Layout) {
        let icon = match (self.round.is_underway(), self.pages.is_empty()) {
            (true, true) => art::PAUSE,
            (true, false) => art::PLAY,
            (false, _) => art::BURGER,
        };
        hud::draw_scores(pen, layout, self.style(), self.round.score(), self.best());
        hud::draw_buttons(pen, layout, icon, self.save.settings.muted);
        if !self.pages.is_empty() {
            return;
        }
        if let Some(dpad) = layout.dpad {
            hud::draw_dpad(pen, dpad, self.grip.dpad.map(|(_, arm)| arm));
        }
        if self.round.phase == Phase::Ready {
            self.draw_hint(pen, layout);
        }
        if let Some(count) = self.round.count() {
            let head = self.round.stage.pose(self.world(), 0).head().position;
            hud::draw_count(
                pen,
                layout,
                count,
                self.spot(layout, head),
                self.round.game.course(),
            );
        }
    }

    fn draw_hint(&self, pen: &mut Pen, layout: &Layout) {
        let level = &self.course.level;
        let title = match self.round.speed {
            Speed::Normal => level.name.clone(),
            speed => format!("{} · {}", level.name, speed.name()),
        };
        let (keys, prompt): (&[&str], _) =
            match (self.likely_device(), self.save.settings.two_buttons) {
                (Device::Desk, false) => (&["Left", "Up", "Down", "Right"], "or click to start"),
                (Device::Desk, true) => (&["Left", "Right"], "to turn left or right"),
                (Device::Touch, false) => (&[], "Swipe to start"),
                (Device::Touch, true) => (&[], "Tap left or right to turn"),
                (Device::Gamepad, _) => (&[], "Push a direction to start"),
            };
        hud::draw_hint(
            pen,
            layout,
            &Hint {
                title: &title,
                about: &level.about,
                keys,
                prompt,
            },
            &self.sights(),
        );
    }

    fn draw_sample(&self, pen: &mut Pen, area: Rect) {
        let game = Game::new(&SAMPLE, 0, Pace::Timed);
        let style = Style {
            theme: self.theme(None),
            calm: true,
            ..self.style()
        };
        let corner = area.centre() - SAMPLE.size() * CELL / 2;
        let mut pen = pen.themed(style.theme);
        Stage::new(&game).draw_board(
            &mut pen.clipped(area).shifted(corner.as_vec2()),
            game.world(),
            style,
        );
    }

    pub(super) fn style(&self) -> Style {
        let (settings, look) = (&self.save.settings, &self.course.level.look);
        Style {
            theme: self.theme(look.theme.as_deref()),
            skin: pages::skin(settings),
            food: if look.food == Food::Heart {
                art::HEART
            } else {
                art::APPLE
            },
            calm: settings.reduced_motion.unwrap_or(self.prefers_calm),
        }
    }

    /// A level's own theme beats the player's, and high contrast beats both.
    fn theme(&self, own: Option<&str>) -> &'static Theme {
        let settings = &self.save.settings;
        if settings.high_contrast {
            Theme::HIGH_CONTRAST
        } else {
            Theme::named(own.unwrap_or(&settings.theme))
        }
    }

    /// Before any input, a small dense screen is taken for a phone.
    pub(super) fn likely_device(&self) -> Device {
        let is_phone = self.screen.density > 1.0
            && (self.screen.size.min_element() as f32) < 500.0 * self.screen.density;
        self.device.unwrap_or(if is_phone {
            Device::Touch
        } else {
            Device::Desk
        })
    }

    /// A replay has no best.
    pub(super) fn best(&self) -> Option<u64> {
        let visiting = self.course.visiting_best.max(self.round.score());
        (!self.round.game.is_replay()).then(|| self.round.best(&self.save).unwrap_or(visiting))
    }

    /// The art pixel of a position on the board.
    fn spot(&self, layout: &Layout, position: Vec2) -> IVec2 {
        layout.locate(self.round.stage.to_screen(self.world(), layout, position))
    }

    /// What a panel should not hide, each with its weight: the head above all, then the body,
    /// the way ahead and the food.
    pub(super) fn sights(&self) -> Vec<Sight> {
        let (snake, layout) = (&self.world().snakes()[0], self.layout());
        let body = snake
            .links()
            .step_by(snake.len().div_ceil(300))
            .map(|link| (link.cell, 10));
        let ahead = (1..5).map(|steps| (snake.head() + snake.heading().offset() * steps, 1));
        let food = self
            .world()
            .apples()
            .iter()
            .take(3)
            .map(|&apple| (apple, 2));
        let cells = body.chain(ahead).chain(food).chain([(snake.head(), 5000)]);
        cells
            .map(|(cell, weight)| (self.spot(&layout, cell.as_vec2() + 0.5), weight))
            .collect()
    }

    pub(super) fn status(&self) -> String {
        let state = match self.round.phase {
            Phase::Ready => "Ready",
            Phase::Over(_) if self.round.is_won() => "You won",
            Phase::Over(_) => "Game over",
            _ if self.pages.is_empty() => "Playing",
            _ => "Paused",
        };
        let mut status = format!("{state}. Score {}.", self.round.score());
        status.extend(self.best().map(|best| format!(" Best {best}.")));
        if let Some(&(page, focus)) = self.pages.last() {
            status += &format!(" {}", self.menu(page).spoken(focus));
        }
        status.extend(self.notices.first().map(|(notice, _)| format!(" {notice}")));
        status
    }
}
