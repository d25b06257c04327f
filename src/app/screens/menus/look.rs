//! The settings for how the game looks, under a sample of it.

use std::sync::LazyLock;

use crate::app::context::Context;
use crate::app::menu::{Command, Entry, MenuContent, MenuPage, cycle, draw_board_preview};
use crate::app::screen::Transition;
use crate::level::{Level, SkinId, ThemeId};
use crate::view::menu::Banner;
use crate::view::{Canvas, Rect};
use crate::{text, tr};

const PREVIEW_HEIGHT: i32 = 54;

/// The board on which a skin and a theme are tried out.
static SAMPLE: LazyLock<Level> = LazyLock::new(|| {
    let text = "rules.apples = 0
map = '''
.................
...>>>v..>1.*....
......>>>^...#...
.................'''";
    Level::parse(text).expect("the sample is a valid level")
});

pub struct LookMenu;

impl MenuPage for LookMenu {
    type Command = Command;

    fn content(&self, context: &Context) -> MenuContent<Command> {
        let settings = context.settings();
        let reduced_motion = match settings.reduced_motion {
            None => tr!("value-system"),
            Some(true) => tr!("value-on"),
            Some(false) => tr!("value-off"),
        };
        let entries = [
            Entry::choice(
                tr!("setting-skin"),
                text::skin_name(settings.skin),
                Command::Change(|settings, step| {
                    settings.skin = cycle(&SkinId::ALL, settings.skin, step)
                }),
            ),
            Entry::choice(
                tr!("setting-theme"),
                text::theme_name(settings.theme),
                Command::Change(|settings, step| {
                    settings.theme = cycle(&ThemeId::ALL, settings.theme, step)
                }),
            ),
            Entry::switch(
                tr!("setting-high-contrast"),
                settings.high_contrast,
                Command::Change(|settings, _| settings.high_contrast = !settings.high_contrast),
            ),
            Entry::choice(
                tr!("setting-reduced-motion"),
                reduced_motion,
                Command::Change(|settings, step| {
                    let options = [None, Some(true), Some(false)];
                    settings.reduced_motion = cycle(&options, settings.reduced_motion, step);
                }),
            ),
        ];
        MenuContent::new(tr!("look"), entries).banner(Banner::BoardPreview(PREVIEW_HEIGHT))
    }

    fn run(&mut self, command: Command, step: i32, context: &mut Context) -> Transition {
        command.run(step, context)
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        draw_board_preview(canvas, &SAMPLE, area, 1.0, context);
    }
}
