//! The player's game, with its pause panel and its result.

mod dialog;
mod overlay;
mod status;
mod steering;

use std::time::Duration;

use crate::app::context::Context;
use crate::app::input::{Action, Input, NavInput, PadButton};
use crate::app::loading::Loading;
use crate::app::menu::{MenuEvent, OpenMenu};
use crate::app::open;
use crate::app::playthrough::{
    Button, CurrentGame, GameConfig, GameKind, Phase, Playthrough, result_to_share,
};
use crate::app::route::Route;
use crate::app::screen::{Background, GameScreen, Return, Screen, Transition};
use crate::app::share::Shareable;
use crate::app::{Scene, hud};
use crate::level::{CampaignLevel, Look, Timeline};
use crate::rules::Direction;
use crate::save::{ModeChoice, Settings};
use crate::sound::Cue;
use crate::view::{self, Canvas, Rect, ScreenLayout, dpad, draw_route};
use steering::Steering;

/// The screen of a playthrough.
pub struct PlayScreen {
    playthrough: Playthrough,
    steering: Steering,
    /// The pause panel or the result, while one is open.
    dialog: Option<OpenMenu<Button>>,
    /// The number of stars on the result whose sound has been played.
    stars_sounded: u8,
}

impl PlayScreen {
    pub fn new(playthrough: Playthrough, context: &Context) -> Self {
        let mut screen = Self {
            playthrough,
            steering: Steering::default(),
            dialog: None,
            stars_sounded: 0,
        };
        screen.update_dialog(context);
        screen
    }

    fn is_playtest(&self) -> bool {
        matches!(self.playthrough.setup.kind, GameKind::Playtest)
    }

    /// Opens, rebuilds or closes the dialog to match the phase of the attempt.
    fn update_dialog(&mut self, context: &Context) {
        match (
            dialog::content(&self.playthrough, context),
            &mut self.dialog,
        ) {
            (Some(content), Some(dialog)) => dialog.set_content(content),
            (Some(content), None) => self.dialog = Some(OpenMenu::new(content)),
            (None, _) => {
                self.dialog = None;
                self.stars_sounded = 0;
            }
        }
        if self.dialog.is_some() {
            self.steering = Steering::default();
        }
    }

    /// Tells the menus about the game below them. A playtest is not the player's game.
    fn publish(&self, context: &mut Context) {
        if !self.is_playtest() {
            context.current_game = CurrentGame {
                setup: self.playthrough.setup.clone(),
                phase: self.playthrough.attempt.phase,
                run_id: self.playthrough.run_id(),
            };
        }
    }

    fn handle_board_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some((action, _)) = hud::pressed_button(input, context) {
            return self.run_action(action, context);
        }
        if self
            .steering
            .handle_input(input, &mut self.playthrough, context)
        {
            return Transition::Stay;
        }
        match (context.keymap.action(input), NavInput::fixed(input)) {
            (Some(action), _) => self.run_action(action, context),
            (None, Some(NavInput::Back)) => self.run_action(Action::Pause, context),
            _ => Transition::Stay,
        }
    }

    /// Just after the end only deliberate keys work, so that mashing cannot dismiss the result.
    fn handle_input_after_end(&mut self, input: &Input, context: &mut Context) -> Transition {
        match context.keymap.action(input) {
            Some(
                action @ (Action::NewGame | Action::Rewind | Action::Mute | Action::FullScreen),
            ) => self.run_action(action, context),
            _ => Transition::Stay,
        }
    }

    fn handle_dialog_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let Some(dialog) = &mut self.dialog else {
            return Transition::Stay;
        };
        if let Some((action, position)) = hud::pressed_button(input, context)
            && !dialog.covers(position, context)
        {
            return self.run_action(action, context);
        }
        let is_paused = self.playthrough.attempt.phase == Phase::Paused;
        let first_button = dialog.first_command().unwrap_or(Button::PlayAgain);
        let button = match input {
            // A gamepad has Start for going on, so its other button can reach the menu.
            Input::Pad(_, PadButton::Back) => Button::Menu,
            Input::Pad(_, PadButton::Start) => first_button,
            _ => match dialog.handle_input(input, context) {
                Some(MenuEvent::Chose { command, .. }) => command,
                Some(MenuEvent::Back | MenuEvent::Action(Action::Pause)) if is_paused => {
                    Button::Resume
                }
                Some(MenuEvent::ClickedOutside) => first_button,
                Some(MenuEvent::Back | MenuEvent::Action(Action::Pause | Action::Menu)) => {
                    Button::Menu
                }
                Some(MenuEvent::Action(Action::Rewind)) => {
                    return self.run_action(Action::Rewind, context);
                }
                Some(MenuEvent::Action(_)) | None => return Transition::Stay,
            },
        };
        self.press(button, context)
    }

    /// Carries out a bound key or a button of the HUD.
    fn run_action(&mut self, action: Action, context: &mut Context) -> Transition {
        let attempt = &self.playthrough.attempt;
        let is_match = attempt.scene.game.is_match();
        match action {
            Action::Pause if attempt.is_in_play() => self.pause(context),
            Action::Pause if attempt.is_underway() => return self.press(Button::Resume, context),
            Action::Pause | Action::Menu => return self.press(Button::Menu, context),
            // In a match, one slip of a finger must not end everyone's round.
            Action::NewGame | Action::Autopilot | Action::Hint if is_match => {}
            Action::NewGame => return self.press(Button::NewGame, context),
            Action::Rewind if attempt.can_rewind() => return self.press(Button::Rewind, context),
            Action::Autopilot => return self.press(Button::Autopilot, context),
            Action::Hint => {
                self.playthrough.enable_assist(context);
                self.playthrough.attempt.shows_hint ^= true;
            }
            _ => context.handle_global_action(action),
        }
        Transition::Stay
    }

    fn press(&mut self, button: Button, context: &mut Context) -> Transition {
        let is_playtest = self.is_playtest();
        let playthrough = &mut self.playthrough;
        match button {
            Button::Resume => playthrough.attempt.resume(&mut context.cues),
            Button::NewGame => playthrough.new_game(context),
            Button::PlayAgain | Button::Retry | Button::NextRound | Button::Rematch => {
                playthrough.play_again(context);
            }
            Button::Rewind => {
                let timeline = Timeline::new(playthrough.attempt.rewound_recording());
                return Loading::of(timeline, |loaded, _| Transition::Rewind(Box::new(loaded)))
                    .start();
            }
            Button::Autopilot => toggle_autopilot(playthrough, context),
            Button::Edit => return Transition::Pop,
            Button::Menu if is_playtest => return Transition::Pop,
            Button::Menu => return Transition::Push(Route::MainMenu),
            Button::Map => return Transition::Push(Route::CampaignMap),
            Button::Players => return Transition::Push(Route::Party),
            Button::NextLevel(finished) => return after_campaign_level(finished, context),
            Button::TodaysDaily => {
                return Route::play_mode(ModeChoice::Daily, context).into_transition();
            }
            Button::Replay => {
                let timeline = Timeline::new(playthrough.scene().recording());
                return open::show_replay(timeline, Transition::Push).start();
            }
            Button::Share => {
                return Transition::Push(Route::Share(Box::new(Shareable {
                    recording: playthrough.scene().recording(),
                    daily_result: result_to_share(playthrough, context),
                })));
            }
        }
        self.steering = Steering::default();
        Transition::Stay
    }
}

fn toggle_autopilot(playthrough: &mut Playthrough, context: &mut Context) {
    playthrough.enable_assist(context);
    let attempt = &mut playthrough.attempt;
    let is_on = !attempt.scene.game.is_on_autopilot();
    attempt.scene.game.set_autopilot(is_on);
    if is_on {
        attempt.phase = Phase::Running;
    } else {
        attempt.resume(&mut context.cues);
    }
}

/// Goes to the next level, by way of the map when a world is done.
fn after_campaign_level(finished: CampaignLevel, context: &Context) -> Transition {
    match finished
        .next()
        .filter(|&next| context.save.campaign.is_open(next))
    {
        Some(next) if !finished.ends_world() => {
            Route::from_level(next.level().clone(), context).into_transition()
        }
        _ => Transition::Push(Route::WorldCleared(finished)),
    }
}

/// The layout of the window with the board of `scene` and the D-pad in it.
fn layout(scene: &Scene, context: &Context) -> ScreenLayout {
    let tray = GameConfig::dpad(&scene.level, context.settings());
    ScreenLayout::new(context.window(), scene.world().board().size(), tray)
}

impl Screen for PlayScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if self.is_playtest() && *input == Input::Key(context.keymap.leave_playtest_key()) {
            return Transition::Pop;
        }
        let transition = if self.playthrough.attempt.has_just_ended() {
            self.handle_input_after_end(input, context)
        } else if self.dialog.is_some() {
            self.handle_dialog_input(input, context)
        } else {
            self.handle_board_input(input, context)
        };
        self.update_dialog(context);
        transition
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        if !self.is_idle(context) {
            self.steering.follow_mouse(&mut self.playthrough, context);
            self.playthrough.update(elapsed, context);
        }
        self.update_dialog(context);
        let stars = self.dialog.as_ref().map_or(0.0, OpenMenu::stars_shown);
        if stars > f32::from(self.stars_sounded) {
            context.play(Cue::Star(self.stars_sounded));
            self.stars_sounded += 1;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let layout = layout(self.scene(), context);
        overlay::hud(&self.playthrough, context).draw(canvas, self.scene(), &layout, context);
        match &self.dialog {
            Some(dialog) => dialog.draw(canvas, context),
            None => overlay::draw_prompts(
                canvas,
                &self.playthrough,
                self.steering.held_arm(),
                &layout,
                context,
            ),
        }
    }

    fn describe(&self, _context: &Context) -> String {
        status::describe_screen(&self.playthrough, self.dialog.as_ref())
    }

    /// A waiting snake and a result are animated only while somebody is looking.
    fn is_idle(&self, context: &Context) -> bool {
        let attempt = &self.playthrough.attempt;
        match attempt.phase {
            Phase::Paused => true,
            Phase::Ready | Phase::Over(_) => !context.has_focus && !attempt.has_just_ended(),
            Phase::Countdown(_) | Phase::Running => false,
        }
    }

    fn may_sleep(&self) -> bool {
        !self.is_in_play()
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        let layout = layout(self.scene(), context);
        let mut targets = match (&self.dialog, layout.dpad) {
            (Some(dialog), _) => dialog.targets(context),
            (None, Some(area)) => Direction::ALL.map(|arm| dpad::button(area, arm)).into(),
            (None, None) => Vec::new(),
        };
        targets.extend(view::hud::buttons(&layout));
        targets
    }

    fn background(&self) -> Option<&dyn Background> {
        Some(self)
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        Some(self)
    }

    fn on_return(&mut self, outcome: Return, context: &mut Context) -> Transition {
        let playthrough = &mut self.playthrough;
        match (outcome, playthrough.attempt.phase) {
            (Return::Resume, Phase::Paused) => playthrough.attempt.resume(&mut context.cues),
            (Return::Resume, Phase::Over(_)) => playthrough.play_again(context),
            _ => {}
        }
        self.update_dialog(context);
        Transition::Stay
    }

    fn rewind_to(&mut self, timeline: &Timeline, context: &mut Context) {
        self.playthrough.rewind(timeline, context);
        self.update_dialog(context);
    }

    /// Also stores the game, as the player may never come back to this window.
    fn pause(&mut self, context: &mut Context) {
        if self.playthrough.attempt.is_in_play() {
            self.playthrough.attempt.phase = Phase::Paused;
            self.playthrough.store(context);
            context.play(Cue::Pause);
        }
        self.steering = Steering::default();
        self.update_dialog(context);
        self.publish(context);
    }

    fn store(&mut self, context: &mut Context) {
        self.playthrough.store(context);
        self.playthrough.send_recording(context);
        self.publish(context);
    }

    fn refresh(&mut self, previous: &Settings, context: &mut Context) {
        self.playthrough.refresh(previous, context);
        self.publish(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.playthrough.park(context);
    }
}

impl Background for PlayScreen {
    fn look(&self) -> &Look {
        &self.scene().level.look
    }

    fn draw_background(&self, canvas: &mut Canvas, _is_covered: bool, context: &Context) {
        let attempt = &self.playthrough.attempt;
        let scene = &attempt.scene;
        let style = context.style(self.look());
        scene.view.draw(
            canvas,
            scene.world(),
            &layout(scene, context),
            style,
            |canvas| {
                if let Some(ghost) = &attempt.ghost {
                    ghost.view.draw_ghost(canvas, ghost.world(), style);
                }
                if let Some(bot) = scene.game.bot_driver().filter(|_| attempt.shows_hint) {
                    draw_route(canvas, bot.route(scene.world()));
                }
            },
        );
    }
}

impl GameScreen for PlayScreen {
    fn scene(&self) -> &Scene {
        self.playthrough.scene()
    }

    fn describe_game(&self, context: &Context) -> String {
        status::describe_game(&self.playthrough, context)
    }

    fn is_in_play(&self) -> bool {
        self.playthrough.attempt.is_in_play()
    }

    fn is_waiting_to_start(&self) -> bool {
        self.playthrough.attempt.phase == Phase::Ready
    }
}
