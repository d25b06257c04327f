//! Builds the screen for each route. It is the only file that imports the screens.

use super::context::Context;
use super::loading::Loading;
use super::menu::{MenuPage, MenuScreen};
use super::playthrough::Playthrough;
use super::route::Route;
use super::screen::Screen;
use super::screens::campaign_map::CampaignMapScreen;
use super::screens::editor::EditorScreen;
use super::screens::loading::LoadingScreen;
use super::screens::menus::*;
use super::screens::play::PlayScreen;
use super::screens::replay::ReplayScreen;

/// Builds the screen of `route`. If it cannot be built, a toast says why.
pub fn build_screen(route: Route, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Play(setup) => play_screen(Playthrough::new(*setup, context), context),
        Route::Continue(run) => play_screen(Playthrough::restore(*run, context), context),
        Route::Replay(timeline) => Box::new(ReplayScreen::replay(*timeline, context)),
        Route::Demo => Box::new(ReplayScreen::demo(context)),
        Route::CampaignMap => Box::new(CampaignMapScreen::new(context)),
        Route::WorldCleared(last) => Box::new(CampaignMapScreen::celebrating(last, context)),
        Route::Editor(source) => Box::new(EditorScreen::open(source, context)?),

        Route::MainMenu => Box::new(MainMenuScreen::new(context)),
        Route::Modes => menu(ModesMenu, context),
        Route::CustomGame => menu(CustomGameMenu, context),
        Route::Twists => menu(TwistsMenu, context),
        Route::Party => menu(PartyMenu, context),
        Route::Runs => menu(RunsMenu, context),
        Route::Records => menu(RecordsMenu, context),
        Route::Share(shareable) => menu(ShareMenu(*shareable), context),
        Route::Settings => menu(SettingsMenu, context),
        Route::Look => menu(LookMenu, context),
        Route::Controls => menu(ControlsMenu, context),
        Route::Data => menu(DataMenu, context),
        Route::Keys => menu(KeysMenu, context),
        Route::Rebind(action) => menu(RebindMenu(action), context),
        Route::MyLevels => menu(MyLevelsMenu, context),
        Route::StoredLevel(id) => menu(StoredLevelMenu(id), context),
        Route::DeleteLevel(id) => menu(DeleteLevelMenu(id), context),
    })
}

pub fn loading_screen(loading: Loading) -> Box<dyn Screen> {
    Box::new(LoadingScreen::new(loading))
}

fn play_screen(playthrough: Playthrough, context: &Context) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(playthrough, context))
}

fn menu(page: impl MenuPage + 'static, context: &Context) -> Box<dyn Screen> {
    Box::new(MenuScreen::new(page, context))
}
