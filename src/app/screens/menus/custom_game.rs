//! The menu for setting up a custom game, under a picture of its board.

use crate::app::context::Context;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage, draw_board_preview, step_through};
use crate::app::screen::Transition;
use crate::save::{ModeChoice, Settings};
use crate::view::menu::Banner;
use crate::view::{CELL, Canvas, Rect, art};
use crate::{text, tr};

const PREVIEW_HEIGHT: i32 = 120;
const SIDES: &[u32] = &[5, 6, 8, 10, 12, 15, 17, 20, 25, 30, 40, 50, 75, 100, 200];
const APPLES: &[u32] = &[1, 2, 3, 5, 10, 20, 50];
const GROWTHS: &[u32] = &[0, 1, 2, 3, 5, 10, 20];

pub struct CustomGameMenu;

impl MenuPage for CustomGameMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let custom = context.settings().custom;
        let number = |label, value: u32, change: fn(&mut Settings, i32)| {
            Entry::choice(label, value.to_string(), Command::Change(change))
        };
        let entries = [
            number(tr!("width"), custom.width, |settings, step| {
                settings.custom.width = step_through(SIDES, settings.custom.width, step);
            }),
            number(tr!("height"), custom.height, |settings, step| {
                settings.custom.height = step_through(SIDES, settings.custom.height, step);
            }),
            number(tr!("apples"), custom.apples, |settings, step| {
                settings.custom.apples = step_through(APPLES, settings.custom.apples, step);
            }),
            number(tr!("growth"), custom.growth, |settings, step| {
                settings.custom.growth = step_through(GROWTHS, settings.custom.growth, step);
            }),
            Entry::switch(
                tr!("edges-wrap"),
                custom.wrap,
                Command::Change(|settings, _| settings.custom.wrap = !settings.custom.wrap),
            ),
            Entry::new(tr!("play"), Command::Play(ModeChoice::Custom)).icon(art::PLAY),
        ];
        MenuContent::new(tr!("custom-game"), entries)
            .banner(Banner::BoardPreview(PREVIEW_HEIGHT))
            .caption(text::twists_summary(context.settings().twists))
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let level = context.settings().custom.level();
        let with_fence = (level.size() + 2) * CELL;
        let zoom = (area.size().as_vec2() / with_fence.as_vec2()).min_element();
        draw_board_preview(canvas, &level, area, zoom, context);
    }
}
