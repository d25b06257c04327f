//! The main screens, pixel for pixel. `BLESS=1 cargo test --test app pictures` accepts new ones.

use std::path::Path;

use glam::ivec2;
use grass_snake::level::{self, CampaignLevel, Level};
use grass_snake::level::{SkinId, ThemeId};
use grass_snake::rules::Twist;
use grass_snake::save::Save;
use grass_snake::view::{Rect, SoftwareRenderer, WindowMetrics, art};
use image::{GrayImage, RgbaImage, imageops};

use crate::campaign::{follow, on_map, save_after, win};
use crate::menus::{PAGES, SIZES, open};
use crate::player::*;
use crate::twists::twisted;

/// Compares `shots`, side by side, with the stored sheet of that name.
fn compare(name: &str, shots: &[RgbaImage]) {
    let (width, height) = shots[0].dimensions();
    let mut sheet = RgbaImage::new(width * 4, height * shots.len().div_ceil(4) as u32);
    for (i, shot) in (0..).zip(shots) {
        imageops::replace(
            &mut sheet,
            shot,
            i % 4 * i64::from(width),
            i / 4 * i64::from(height),
        );
    }
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/pictures/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        let encoder = image::codecs::png::PngEncoder::new_with_quality(
            std::fs::File::create(&path).unwrap(),
            image::codecs::png::CompressionType::Best,
            image::codecs::png::FilterType::NoFilter,
        );
        sheet.write_with_encoder(encoder).unwrap();
    }
    let stored = image::open(&path).unwrap().into_rgba8();
    // Another platform's sine may put a moving sprite a pixel aside.
    let changed = sheet
        .pixels()
        .zip(stored.pixels())
        .filter(|(a, b)| a != b)
        .count();
    if sheet.dimensions() != stored.dimensions() || changed > 40 {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        sheet.save(&actual).unwrap();
        panic!(
            "{changed} pixels differ between {} and {}",
            path.display(),
            actual.display()
        );
    }
}

fn screens(size: [i32; 2]) -> Vec<RgbaImage> {
    let start = || {
        let mut player = Player::in_mode("garden");
        player.show_on(WindowMetrics::new(size.into(), 1.0));
        player
    };
    let mut player = start();
    let mut shots = vec![player.picture()];
    player.eat(8);
    player.wait(5);
    shots.push(player.picture());
    player.press("P");
    shots.push(player.picture());
    player.press("P");
    player.finish();
    shots.push(player.picture());
    for keys in ["Right Enter", "Enter"] {
        player.press(keys);
        player.wait(100);
        shots.push(player.picture());
    }
    player.press("Escape Down Enter Down");
    player.wait(30);
    player.press("H");
    shots.push(player.picture());
    shots.extend(PAGES.iter().map(|&(_, path)| {
        let mut player = start();
        open(&mut player, path);
        player.picture()
    }));
    shots
}

#[test]
fn the_main_screens_are_as_they_were() {
    for size @ [width, height] in &SIZES[..3] {
        compare(&format!("{width}x{height}"), &screens(*size));
    }
}

#[test]
fn the_campaign_looks_as_it_did() {
    for size @ [width, height] in [[360, 640], [640, 360]] {
        let on_map = |levels| {
            let mut player = on_map(save_after(levels));
            player.show_on(WindowMetrics::new(size.into(), 1.0));
            player.wait(60);
            player
        };
        let mut shots = Vec::from([4, 8, 15, 24].map(|levels| on_map(levels).picture()));
        let (campaign_level, mut player) = (CampaignLevel::at(5), on_map(5));
        player.press("Enter");
        shots.push(player.picture());
        follow(&mut player, campaign_level, 98);
        shots.push(player.picture());
        follow(&mut player, campaign_level, usize::MAX);
        player.wait(30);
        shots.push(player.picture());
        win(&mut player, campaign_level);
        shots.push(player.picture());
        compare(&format!("campaign-{width}x{height}"), &shots);
    }
}

#[test]
fn the_twists_look_as_they_did() {
    let shots = Twist::ALL.map(|twist| {
        let mut player = twisted(twist);
        player.show_on(WindowMetrics::new(ivec2(360, 360), 1.0));
        player.press("Space");
        player.wait(40);
        player.picture()
    });
    compare("twists", &shots);
}

#[test]
fn a_4k_screen_shows_the_720p_picture_with_every_pixel_tripled() {
    let [small, large] = [SIZES[2], SIZES[3]].map(|size| {
        let mut player = Player::in_mode("garden");
        player.show_on(WindowMetrics::new(size.into(), 1.0));
        // Without motion, as moving things sit on the finer grid of screen pixels.
        player.send(&[grass_snake::app::Input::PrefersReducedMotion(true)]);
        open(&mut player, &["Modes"]);
        player.picture()
    });
    assert!(
        large
            .enumerate_pixels()
            .all(|(x, y, pixel)| pixel == small.get_pixel(x / 3, y / 3))
    );
}

fn with_look(theme: &str, skin: &str) -> Player {
    let mut save = Save::default();
    let settings = &mut save.settings;
    settings.theme = ThemeId::from_name(theme).unwrap_or_default();
    settings.skin = SkinId::from_name(skin).unwrap_or_default();
    settings.high_contrast = theme == "contrast";
    let level: Level = level_with_row(">>>>>>1.*.#.", "apples = 0");
    let mut player = Player::with_save(level, save);
    player.show_on(WindowMetrics::new(ivec2(360, 360), 1.0));
    player.press("Space");
    player
}

fn grey_cell(player: &Player, x: f32) -> GrayImage {
    let corner = player.pixel(x, 5.0).as_uvec2();
    imageops::grayscale(
        &imageops::crop_imm(&player.picture(), corner.x, corner.y, 20, 20).to_image(),
    )
}

/// The pixels whose greys differ clearly.
fn contrast(a: &GrayImage, b: &GrayImage) -> usize {
    a.pixels()
        .zip(b.pixels())
        .filter(|(a, b)| a[0].abs_diff(b[0]) > 32)
        .count()
}

#[test]
fn in_greyscale_head_body_food_wall_and_floor_all_differ() {
    for theme in art::THEMES {
        for skin in art::SKINS {
            let player = with_look(theme, skin);
            let cells = [6.0, 4.0, 8.0, 10.0, 11.0].map(|x| grey_cell(&player, x));
            for (i, j) in (0..5).flat_map(|i| (0..i).map(move |j| (i, j))) {
                let differing = contrast(&cells[i], &cells[j]);
                assert!(
                    differing >= 70,
                    "{skin} in {theme}: cells {i} and {j} differ in {differing} pixels"
                );
            }
        }
    }
}

#[test]
fn skins_differ_by_pattern_even_in_one_colour() {
    let bodies: Vec<_> = art::SKINS
        .iter()
        .map(|skin| grey_cell(&with_look("lcd", skin), 4.0))
        .collect();
    assert!(bodies.len() >= 6 && ThemeId::ALL.len() >= 4);
    for (i, body) in bodies.iter().enumerate() {
        for (j, other) in bodies[..i].iter().enumerate() {
            assert!(
                contrast(body, other) >= 16,
                "{} and {}",
                art::SKINS[i],
                art::SKINS[j]
            );
        }
    }
}

#[test]
fn scenery_covers_the_window_with_no_seam_at_any_scale() {
    for (size, mode) in [
        ([997, 811], "garden"),
        ([701, 1203], "rush"),
        ([1365, 603], "meadow"),
        ([450, 433], "retro"),
    ] {
        let mut player = Player::on(level::mode(mode).unwrap());
        player.show_on(WindowMetrics::new(size.into(), 1.25));
        player.press("Space");
        player.wait(20);
        let picture = player.picture();
        let bare = Rect::new(ivec2(0, 0), size.into())
            .points()
            .find(|p| picture.get_pixel(p.x as u32, p.y as u32).0 == [0, 0, 0, 255]);
        assert_eq!(bare, None, "{mode} at {size:?}");
    }
}

#[test]
fn an_easel_shows_each_frame_as_if_it_were_drawn_anew() {
    let mut player = Player::in_mode("garden");
    player.show_on(WindowMetrics::new(ivec2(370, 365), 1.0));
    let mut easel = SoftwareRenderer::new(player.window.size);
    for key in ["Up", "Right", "P", "P", "Backspace"] {
        player.press(key);
        for _ in 0..8 {
            player.wait(3);
            assert!(
                *easel.show(&player.frame.sprites) == player.picture(),
                "{key}"
            );
        }
    }
}
