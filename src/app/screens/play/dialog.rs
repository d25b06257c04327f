//! The pause panel and the result, as menus.

use super::{layout, overlay};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::{Entry, MenuContent};
use crate::app::playthrough::{Button, Panel, Phase, Playthrough};
use crate::tr;
use crate::view::art;
use crate::view::menu::Banner;

/// The dialog that the attempt calls for now, if any.
pub fn content(playthrough: &Playthrough, context: &Context) -> Option<MenuContent<Button>> {
    let kind = &playthrough.setup.kind;
    let scene = playthrough.scene();
    let mut panel = if playthrough.attempt.phase == Phase::Paused {
        Panel {
            title: tr!("paused"),
            banner: Banner::None,
            lines: Vec::new(),
            buttons: kind.pause_buttons(playthrough),
        }
    } else {
        playthrough.attempt.result_age()?;
        kind.result(playthrough, context)
    };

    if playthrough.has_changed_setup() {
        panel
            .lines
            .push(tr!("next-game", name = playthrough.setup.config.name()));
    }

    // A snake that is down its burrow leaves nothing to keep clear of.
    let focal_points = if scene.is_won() && scene.campaign_level.is_some() {
        Vec::new()
    } else {
        overlay::focal_points(scene, &layout(scene, context))
    };
    let entries = panel
        .buttons
        .iter()
        .map(|&button| entry(button, playthrough, context));
    let content = MenuContent::new(panel.title, entries);
    Some(
        content
            .banner(panel.banner)
            .caption(panel.lines)
            .dialog(focal_points),
    )
}

fn entry(button: Button, playthrough: &Playthrough, context: &Context) -> Entry<Button> {
    let is_on_autopilot = playthrough.scene().game.is_on_autopilot();
    let (label, icon, action) = match button {
        Button::Resume => (tr!("resume"), art::PLAY, Some(Action::Pause)),
        Button::NewGame => (tr!("new-game"), art::AGAIN, Some(Action::NewGame)),
        Button::PlayAgain => (tr!("play-again"), art::AGAIN, Some(Action::NewGame)),
        Button::Retry => (tr!("retry"), art::AGAIN, Some(Action::NewGame)),
        Button::NextRound => (tr!("next-round"), art::PLAY, Some(Action::NewGame)),
        Button::Rematch => (tr!("rematch"), art::PLAY, Some(Action::NewGame)),
        Button::Rewind => (tr!("rewind"), art::REWIND, Some(Action::Rewind)),
        Button::Autopilot if is_on_autopilot => {
            (tr!("take-over"), art::ROBOT, Some(Action::Autopilot))
        }
        Button::Autopilot => (tr!("autopilot"), art::ROBOT, Some(Action::Autopilot)),
        Button::Menu => (tr!("menu"), art::BURGER, Some(Action::Menu)),
        Button::Edit => (tr!("edit"), art::SHAPE, None),
        Button::Replay => (tr!("replay"), art::FILM, None),
        Button::Share => (tr!("share"), art::SHARE, None),
        Button::Map => (tr!("map"), art::SIGNPOST, None),
        Button::NextLevel(_) => (tr!("next-level"), art::PLAY, None),
        Button::Players => (tr!("players"), art::PEOPLE, None),
        Button::TodaysDaily => (tr!("todays-daily"), art::CALENDAR, None),
    };
    let entry = Entry::new(label, button).icon(icon);
    match (button, action) {
        (Button::Edit, _) => entry.shortcut(context.keymap.leave_playtest_key(), context),
        (_, Some(action)) => entry.shortcut(context.keymap.key(action), context),
        (_, None) => entry,
    }
}
