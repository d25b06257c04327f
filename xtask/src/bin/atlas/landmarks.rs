//! The buildings and ponds beside the path on the campaign map.

use glam::{Vec2, ivec2, vec2};

use crate::picture::{CLEAR, Ink, LIGHT, Picture, tone};
use crate::sheet::Sheet;

pub fn add(sheet: &mut Sheet) {
    let with_shadow = |picture: Picture| [picture.shadowed('6', ivec2(4, 2))];
    sheet.add("pond", [pond()]);
    sheet.add("cottage", with_shadow(cottage()));
    sheet.add("pyramid", with_shadow(pyramid()));
    sheet.add("mushroom_house", with_shadow(mushroom_house()));
    sheet.add(
        "tower",
        [3, 4].map(|floors| tower(floors).shadowed('6', ivec2(4, 2))),
    );
}

fn pond() -> Picture {
    let reach = |p: Vec2| {
        let p = p / vec2(40.0, 22.0);
        p.length() * (1.0 + 0.08 * (3.0 * p.to_angle() + 1.0).sin())
    };
    let pads = [vec2(-19.0, 3.0), vec2(-10.0, 9.0), vec2(20.0, -3.0)];
    Picture::centred(ivec2(92, 52), |p| {
        let pad = pads
            .iter()
            .map(|&pad| p - pad)
            .find(|&p| (p / vec2(5.0, 3.2)).length() < 1.0);
        let x = (p.x + 50.0) as i32;
        let y = (p.y + 50.0) as i32;
        match (reach(p), pad) {
            (1.0.., _) => CLEAR,
            (0.96.., _) => 'E',
            (0.86.., _) => 'O',
            (_, Some(p)) if p.x > 0.0 && (p.y + 0.5).abs() < 0.4 * p.x => 'C',
            (_, Some(p)) => tone("JLM", -p.y / 3.0),
            _ if reach(p - vec2(0.0, 2.0)) > 0.86 => 'E',
            _ if reach(p - vec2(1.0, 5.0)) > 0.86 => 'A',
            _ if y % 6 == 0 && (x + y * y / 4) % 23 < 4 => 'D',
            _ => 'C',
        }
    })
}

/// The ink at `p` of a lit window with four panes, measured from its centre.
fn window(p: Vec2) -> Option<Ink> {
    match p.abs() {
        far if far.max_element() > 5.0 => None,
        far if far.max_element() > 4.0 || far.min_element() < 0.6 => Some('b'),
        _ => Some(if p.y < 0.0 { 'Z' } else { 'Y' }),
    }
}

/// The ink at `p` of an arched door, measured from the middle of its sill.
fn door(p: Vec2) -> Option<Ink> {
    match vec2(p.x, (p.y + 10.0).min(0.0)).length() {
        6.0.. => None,
        5.0.. => Some('b'),
        _ if p.distance(vec2(2.5, -6.5)) < 1.0 => Some('Y'),
        _ => Some(if p.x.abs() as i32 == 1 { 'b' } else { 'B' }),
    }
}

fn cottage() -> Picture {
    let walls = Picture::centred(ivec2(46, 26), |p| {
        let opening = door(p - vec2(-9.0, 13.0)).or(window(p - vec2(10.5, 0.5)));
        opening.unwrap_or(if p.x.abs() > 20.0 {
            'B'
        } else if p.y < -7.0 || p.y > 9.0 {
            'V'
        } else {
            'W'
        })
    });
    let roof = Picture::centred(ivec2(56, 26), |p| {
        let x = (p.x + 28.0) as i32;
        let y = (p.y + 13.0) as i32;
        if p.x.abs() > 22.0 + 0.45 * p.y {
            CLEAR
        } else if y % 5 == 4 || (x + y / 5 * 3) % 6 == 0 {
            'r'
        } else if y % 5 == 0 && x < 36 {
            'P'
        } else {
            'R'
        }
    });
    let chimney = Picture::centred(ivec2(9, 12), |p| tone("UVX", -(p.x + p.y) / 6.0));
    let mut cottage = Picture::blank(ivec2(56, 55));
    cottage.stamp(&walls.edged('b'), ivec2(5, 29));
    cottage.stamp(&roof.edged('e'), ivec2(0, 6));
    cottage.stamp(&chimney.edged('S'), ivec2(33, 0));
    cottage
}

fn pyramid() -> Picture {
    let stones = Picture::centred(ivec2(84, 54), |p| {
        let depth = p.y + 27.0;
        let course = depth as i32 / 5;
        let is_lit = p.x < 0.25 * depth;
        let is_joint = depth as i32 % 5 == 4 || (p.x as i32 + 50 + 4 * course) % 9 == 0;
        if p.x.abs() > 0.8 * depth + 0.6 || depth > 56.5 - 0.25 * p.x.max(10.0) {
            CLEAR
        } else if depth < 10.0 {
            tone("yZ", if is_lit { 1.0 } else { -1.0 })
        } else if depth > 41.0 && (p.x + 11.0).abs() < 4.5 {
            'S'
        } else {
            tone("TUVX", f32::from(is_lit) - 0.25 - 0.5 * f32::from(is_joint))
        }
    });
    stones.edged('S')
}

/// A house in a toadstool.
fn mushroom_house() -> Picture {
    let stalk = Picture::centred(ivec2(38, 32), |p| {
        let opening = door(p - vec2(-6.0, 16.0)).or(window(p - vec2(7.5, 1.5)));
        if p.x.abs() > 18.0 - (p.y - 8.0).powi(2) / 90.0 {
            CLEAR
        } else {
            opening.unwrap_or(tone("UVXX", p.y / 14.0 - p.x / 30.0 + 0.3))
        }
    });
    let spots = [
        vec2(-17.0, 3.0),
        vec2(-4.0, -8.0),
        vec2(5.0, 6.0),
        vec2(17.0, -1.0),
    ];
    let cap = Picture::centred(ivec2(62, 34), |p| {
        let dome = (p - vec2(0.0, 9.0)) / vec2(31.0, if p.y < 9.0 { 26.0 } else { 8.0 });
        if dome.length() > 1.0 {
            CLEAR
        } else if spots
            .iter()
            .any(|&spot| ((p - spot) * vec2(1.0, 1.3)).length() < 4.6)
        {
            'W'
        } else {
            tone("rrRRP", dome.dot(LIGHT))
        }
    });
    let mut house = Picture::blank(ivec2(62, 58));
    house.stamp(&stalk.edged('S'), ivec2(12, 26));
    house.stamp(&cap.edged('e'), ivec2(0, 0));
    house
}

fn tower(floors: i32) -> Picture {
    let block = Picture::new(ivec2(32, 14 + 10 * floors), |p| match (p.x, p.y - 12) {
        (2..=29, -10..=-5) => 'V',
        (_, ..=-3) => 'X',
        (_, ..=-1) => 'S',
        (x @ 4..=27, y) if (x - 4) % 9 < 6 && (3..8).contains(&(y % 10)) => {
            if (x + 5) / 9 % 3 == y / 10 % 3 {
                'T'
            } else {
                'Z'
            }
        }
        _ => 'U',
    });
    block.edged('S')
}
