//! The playback controls under a replay or a demo.

use glam::{IVec2, ivec2};

use super::widgets;
use crate::tr;
use crate::view::gfx::font::Font;
use crate::view::{Canvas, Palette, Rect, ScreenLayout, art};

/// A part of the playback bar that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play,
    /// One step back or forward: -1 or 1.
    Step(i32),
    /// The progress bar.
    Track,
    /// The button that changes the playback speed.
    Rate,
}

/// What the playback bar shows.
pub struct PlaybackBar {
    /// False for a demo, which then has no step buttons and no handle to drag.
    pub can_seek: bool,
    pub is_paused: bool,
    pub rate: u32,
    /// From 0 to 1.
    pub progress: f32,
    pub caption: String,
}

impl PlaybackBar {
    /// Each control with its tap target, from left to right.
    pub fn controls(&self, layout: &ScreenLayout) -> Vec<(Control, Rect)> {
        let side = layout.bar.size().y;
        let bar = layout.bar;
        let width = (bar.size().x - 4).min(440);
        let mut left = bar.centre().x - width / 2;
        let right = bar.centre().x + width / 2;
        let buttons: &[_] = if self.can_seek {
            &[Control::Step(-1), Control::Play, Control::Step(1)]
        } else {
            &[Control::Play]
        };
        let rate = side.max(50);
        let track = right - left - rate - side * buttons.len() as i32;
        let widths = buttons
            .iter()
            .map(|&button| (button, side))
            .chain([(Control::Track, track), (Control::Rate, rate)]);
        let place = |(control, width): (Control, i32)| {
            left += width;
            (
                control,
                Rect::new(ivec2(left - width, bar.min.y), ivec2(width, side)),
            )
        };
        widths.map(place).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        for (control, area) in self.controls(layout) {
            let plate = Rect::around(
                area.centre(),
                ivec2(area.size().x - 2, widgets::button_side(area)),
            );
            match control {
                Control::Play => widgets::icon_button(
                    canvas,
                    if self.is_paused {
                        art::PLAY
                    } else {
                        art::PAUSE
                    }
                    .frame(0),
                    area,
                ),
                Control::Step(step) => {
                    widgets::icon_button(canvas, art::SKIP.frame((step > 0).into()), area)
                }
                Control::Track => self.draw_track(canvas, plate),
                Control::Rate => {
                    canvas.nine_slice(art::BUTTON.frame(0), plate);
                    Font::Small.centre(
                        &mut canvas.with(Palette::Accent),
                        &tr!("playback-bar-rate", rate = self.rate),
                        plate.centre(),
                    );
                }
            }
        }
    }

    fn draw_track(&self, canvas: &mut Canvas, plate: Rect) {
        canvas.nine_slice(art::PLATE.frame(0), plate);
        Font::Small.centre(canvas, &self.caption, plate.centre() - ivec2(0, 4));
        let groove = groove(plate);
        let filled = widgets::progress_bar(canvas, groove, self.progress);
        if self.can_seek {
            canvas.centre(art::DOT.frame(0), groove.min + ivec2(filled, 1));
        }
    }
}

/// How far along the `track` a point lies, from 0 to 1.
pub fn share(track: Rect, point: IVec2) -> f32 {
    let groove = groove(track.grown(-1));
    ((point.x - groove.min.x) as f32 / groove.size().x.max(1) as f32).clamp(0.0, 1.0)
}

fn groove(plate: Rect) -> Rect {
    Rect::new(
        ivec2(plate.min.x + 8, plate.centre().y + 6),
        ivec2(plate.size().x - 16, 2),
    )
}
