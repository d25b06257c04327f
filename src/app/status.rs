//! The state in words, for screen readers.

use super::party::goal_name;
use super::round::Phase;
use super::{App, words};
use crate::view::menu::Menu;

impl App {
    pub(super) fn status(&self, menu: Option<&(Menu, usize)>) -> String {
        let scene = self.scene();
        let state = match &self.show {
            _ if scene.is_won() && !scene.game.is_match() => "You won",
            _ if scene.game.is_over() => "Game over",
            Some(show) if show.is_paused() => "Paused",
            None if self.round.phase == Phase::Ready => "Ready",
            None if !self.is_in_play() => "Paused",
            _ => "Playing",
        };
        let mut status = format!("{state}. Score {}.", scene.score());
        status += &match &self.show {
            Some(show) => if show.is_demo() { " Demo." } else { " Replay." }.into(),
            None if scene.game.is_match() => format!(" {}.", goal_name(scene.world().rules().goal)),
            None => match words::errand(scene.world()) {
                Some(_) if scene.game.is_over() => String::new(),
                Some(errand) => format!(" {errand}."),
                None => format!(" Best {}.", self.best()),
            },
        };
        status.extend(
            self.lead()
                .filter(|_| self.show.is_none())
                .map(|lead| format!(" {lead}.")),
        );
        if let Some((menu, focus)) = menu {
            status += &format!(" {}", menu.spoken(*focus));
        } else if let Some(shop) = self.editing() {
            status += &format!(" {}", shop.spoken());
        }
        status.extend(self.notices.shown().map(|notice| format!(" {notice}")));
        status
    }
}
