//! What a frame shows.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use super::controls::Device;
use super::pages::{self, Page};
use super::{App, course};

use crate::level::{Level, Look};
use crate::play::{Game, Pace};
use crate::rules::Direction;

use crate::view::editor::Toolbar;
use crate::view::menu::{self, Banner, Menu, MenuLayout};
use crate::view::{
    BoardView, CELL, Canvas, FocalPoint, Rect, ScreenLayout, Sprite, Style, Theme, Tray, draw_route,
};
use crate::view::{dpad, hud, prompts};

/// The scene in which a skin and a theme are tried on.
static SAMPLE: LazyLock<Level> = LazyLock::new(|| {
    let map = "map = '''\n.................\n...>>>v..>1.*....\n......>>>^...#...\n.................'''\nrules.apples = 0";
    Level::parse(map).expect("the sample is a level")
});

impl App {
    /// `menu` is the topmost one, with the item in focus.
    pub(super) fn picture(&self, menu: Option<&(Menu, usize)>) -> Vec<Sprite> {
        let (layout, style) = (self.layout(), self.style());
        let mut sprites = Vec::with_capacity(8192);
        let canvas = &mut Canvas::new(&mut sprites, self.screen.size, layout.scale, style.theme);
        let menu = menu.filter(|_| self.map_focus().is_none());
        let menu = menu.map(|(menu, focus)| (menu, *focus, MenuLayout::new(menu, *focus, &layout)));
        let main_menu = menu
            .as_ref()
            .filter(|(menu, ..)| matches!(menu.banner, Banner::Logo));
        match (self.map_focus(), self.editing(), &self.backdrop) {
            (Some(stop), ..) => self.draw_map(canvas, stop),
            (_, Some(shop), _) => shop.draw(
                canvas,
                &layout,
                style,
                menu.is_none().then(|| self.likely_device()),
            ),
            (.., Some(backdrop)) => {
                let layout = ScreenLayout {
                    field: main_menu.map_or(layout.safe, |(.., plan)| plan.clear_of(layout.safe)),
                    ..ScreenLayout::new(self.screen, backdrop.world().board().size(), None)
                };
                backdrop
                    .stage
                    .draw(canvas, backdrop.world(), &layout, style, |_| {});
            }
            _ => self.draw_scene(canvas, &layout),
        }
        if self.shows_hud() {
            self.draw_hud(canvas, &layout);
        }
        if let Some((menu, focus, plan)) = &menu {
            menu::draw(canvas, menu, plan, *focus);
            if let Banner::BoardPreview(_) = menu.banner {
                self.draw_sample(canvas, plan.banner.grown(-2), layout.scale);
            }
        }
        if let Some(notice) = self.notices.shown() {
            let bottom = if self.show.is_some() {
                layout.bar.min.y
            } else if self.editing().is_some() && self.pages.is_empty() {
                Toolbar::new(&layout).field.max.y
            } else {
                layout.safe.max.y
            };
            prompts::draw_toast(canvas, &layout, notice, bottom);
        }
        sprites
    }

    fn draw_scene(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        let (scene, style) = (self.scene(), self.style());
        scene
            .stage
            .draw(canvas, scene.world(), layout, style, |canvas| {
                if self.show.is_some() {
                    return;
                }
                if let Some(ghost) = &self.round.ghost {
                    ghost.stage.draw_ghost(canvas, ghost.world(), style);
                }
                if let Some(bot_driver) = scene.game.bot_driver().filter(|_| self.round.shows_route)
                {
                    draw_route(canvas, bot_driver.route(scene.world()));
                }
            });
    }

    /// What can be tapped, in screen pixels.
    pub fn targets(&self) -> Vec<Rect> {
        let layout = self.layout();
        let mut targets = Vec::new();
        if let Some(stop) = self.map_focus() {
            targets.extend(self.map_targets(stop));
        } else if let Some(&(page, focus)) = self.pages.last() {
            let plan = MenuLayout::new(&self.menu(page), focus, &layout);
            targets.extend(plan.back.into_iter().chain(plan.pager.map(|pager| pager.0)));
            targets.extend(plan.rows.iter().map(|row| row.1));
        } else if self.editing().is_some() {
            targets.extend(Toolbar::new(&layout).buttons.iter().map(|button| button.1));
        } else if let Some(show) = &self.show {
            targets.extend(
                show.playback_bar()
                    .controls(&layout)
                    .iter()
                    .map(|control| control.1),
            );
        } else {
            targets.extend(
                layout
                    .dpad
                    .into_iter()
                    .flat_map(|dpad| Direction::ALL.map(|way| dpad::button(dpad, way))),
            );
        }
        if self.shows_hud() {
            targets.extend(hud::buttons(&layout));
        }
        targets
            .iter()
            .map(|&target| layout.on_screen(target))
            .collect()
    }

    fn shows_hud(&self) -> bool {
        self.editing().is_none() && self.pages.last().is_none_or(|(page, _)| page.is_dialog())
    }

    /// The custom game as it is set, or else a scene for the skin and the theme.
    fn draw_sample(&self, canvas: &mut Canvas, area: Rect, scale: f32) {
        let is_custom = matches!(self.pages.last(), Some((Page::Custom, _)));
        let level = if is_custom {
            &course::custom_level(self.save.settings.custom)
        } else {
            &*SAMPLE
        };
        let (game, size) = (Game::new(level, 0, Pace::Timed), level.size() * CELL);
        let style = Style {
            reduced_motion: true,
            ..self.style_for(&level.look)
        };
        let fit = (area.size().as_vec2() / (size + 2 * CELL).as_vec2()).min_element();
        // Whole screen pixels for a cell, and enough of them to tell what is on it.
        let pitch = (scale * CELL as f32 * if is_custom { fit } else { 1.0 })
            .floor()
            .max(3.0);
        let centre = area.centre().as_vec2() * scale;
        let corner = (centre - level.size().as_vec2() * pitch / 2.0).as_ivec2();
        let mut canvas = canvas.themed(style.theme);
        let mut canvas = canvas.clipped(area);
        BoardView::new(&game).draw_board(
            &mut canvas.placed(corner, pitch / CELL as f32),
            game.world(),
            style,
        );
    }

    pub(super) fn style(&self) -> Style {
        let sketched = self.editing().map(|shop| &shop.editor.level().level);
        self.style_for(&sketched.unwrap_or(&self.scene().level).look)
    }

    /// High contrast beats even a level's own theme.
    pub(super) fn style_for(&self, look: &Look) -> Style {
        let settings = &self.save.settings;
        let style = Style::of(look, Theme::named(&settings.theme));
        Style {
            theme: if settings.high_contrast {
                Theme::HIGH_CONTRAST
            } else {
                style.theme
            },
            skin: pages::skin(settings),
            reduced_motion: settings.reduced_motion.unwrap_or(self.prefers_calm),
            ..style
        }
    }

    pub(super) fn likely_device(&self) -> Device {
        self.device.unwrap_or(if self.prefers_touch {
            Device::Touch
        } else {
            Device::KeyboardMouse
        })
    }

    pub(super) fn layout(&self) -> ScreenLayout {
        let tray = if self.show.is_some() {
            Some(Tray::Bar)
        } else {
            course::dpad(&self.save.settings, &self.round.scene.level)
        };
        ScreenLayout::new(self.screen, self.world().board().size(), tray)
    }

    /// The art pixel of a position on the board.
    pub(super) fn spot(&self, layout: &ScreenLayout, position: Vec2) -> IVec2 {
        layout.locate(self.scene().stage.to_screen(self.world(), layout, position))
    }

    /// What a panel should not hide, each with its weight: heads above all, then bodies, the food,
    /// the way ahead and, if there is room above or below it, the board.
    pub(super) fn focal_points(&self) -> Vec<FocalPoint> {
        let (world, layout) = (self.world(), self.layout());
        let mut cells: Vec<_> = world.goals().take(3).map(|goal| (goal, 2)).collect();
        cells.extend(world.burrow().map(|burrow| (burrow, 8)));
        for snake in world.snakes() {
            let spread = (0..snake.len()).step_by(snake.len().div_ceil(300));
            cells.extend(spread.map(|index| {
                (
                    snake.body_cell(index).cell,
                    if index == 0 { 5000 } else { 10 },
                )
            }));
            cells.extend((1..5).map(|steps| (snake.head() + snake.heading().offset() * steps, 1)));
        }
        let board = world.board().size();
        if layout.cells_that_fit().y >= board.y + 8 {
            cells.extend((0..board.y).map(|y| (IVec2::new(board.x / 2, y), 1)));
        }
        cells
            .into_iter()
            .map(|(cell, weight)| (self.spot(&layout, cell.as_vec2() + 0.5), weight))
            .collect()
    }
}
