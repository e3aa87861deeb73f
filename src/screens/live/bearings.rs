//! Finding one's way in a level that is larger than the screen: a small map of all of it, and markers
//! at the edge for what is out of sight.

use glam::{IVec2, Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};

use super::links::Links;
use crate::level::{Cell, Kind, Letter, Level, Piece};
use crate::sim::{Body, Rect, TILE, World};
use crate::ui::icon;
use crate::view::fra::Millis;
use crate::view::{
    Colour, DrawList, Lens, LevelView, Picture, Style, VIEW, art, colour, draw_digits,
};

const LARGEST: Vec2 = vec2(128.0, 80.0);
/// Of each sort.
const MOST_MARKERS: usize = 8;

pub struct Bearings {
    picture: Picture,
    /// The overview's pixels to one of the level's.
    scale: f32,
    exits: Vec<IVec2>,
    links: Links,
}

enum Mark<'a> {
    Exit,
    Ghost(&'a Body),
    Joined(Letter),
}

fn ink(cell: Cell) -> Option<Colour> {
    cell.letter().map(|letter| colour::LETTERS[letter as usize]).or(match cell.kind {
        Kind::Empty | Kind::Start | Kind::Exit => None,
        Kind::Solid | Kind::Slope => Some(colour::PEWTER),
        Kind::Spikes | Kind::Brazier | Kind::Vent => Some(colour::CRIMSON),
        Kind::Water => Some(colour::COBALT),
        _ => Some(colour::COPPER),
    })
}

impl Bearings {
    /// None for a level that fits the screen.
    pub fn of(level: &Level) -> Option<Self> {
        let cells =
            Some(level.map.size()).filter(|cells| (cells * TILE).cmpgt(VIEW).any())?.as_vec2();
        // Whole pixels a cell where there is room, or walls would be of uneven thickness.
        let fitting = (LARGEST / cells).min_element().min(3.0);
        let a_cell = if fitting >= 1.0 { fitting.floor() } else { fitting };
        let size = (cells * a_cell).ceil().as_uvec2();
        let mut picture = RgbaImage::from_pixel(size.x, size.y, Rgba(colour::INK.0));
        for (at, ink) in level.map.filled().filter_map(|(at, cell)| Some((at, ink(cell)?))) {
            for pixel in
                Rect::at((at.as_vec2() * a_cell).as_ivec2(), IVec2::splat(a_cell.ceil() as i32))
                    .points()
            {
                picture.put_pixel(pixel.x as u32, pixel.y as u32, Rgba(ink.0));
            }
        }
        let exits = level.map.filled().filter(|&(_, cell)| cell == Cell::EXIT).take(MOST_MARKERS);
        Some(Self {
            picture: picture.into(),
            scale: a_cell / TILE as f32,
            exits: exits.map(|(at, _)| Rect::of_cell(at).centre()).collect(),
            links: Links::of(level),
        })
    }

    fn area(&self) -> Rect {
        let size = ivec2(self.picture.width() as i32, self.picture.height() as i32);
        Rect::at(ivec2(VIEW.x - 26 - size.x, 26), size)
    }

    /// The level's pixel that the overview shows at a `point` of the picture, if that is on it.
    pub fn pixel_under(&self, point: IVec2) -> Option<IVec2> {
        self.area()
            .contains(point)
            .then(|| ((point - self.area().min).as_vec2() / self.scale).as_ivec2())
    }

    pub fn draw_overview(&self, list: &mut DrawList, world: &World, lens: Lens) {
        let area = self.area();
        // It gives way to a player who is behind it.
        let opacity = if area.grown(TILE).contains(lens.to_screen(world.player().centre())) {
            0.25
        } else {
            0.85
        };
        let place = |pixel: IVec2| area.min + (pixel.as_vec2() * self.scale).as_ivec2();
        list.picture(&self.picture, area.min, Style::faded(opacity));
        list.outline(area.grown(1), colour::COPPER.faded(opacity));
        let seen = Rect { min: place(lens.origin), max: place(lens.to_level(VIEW)) };
        list.outline(seen.intersection(area), colour::SILVER.faded(opacity));
        let bodies =
            world.bodies().iter().rev().take(4 * MOST_MARKERS).rev().filter(|body| body.in_play());
        let bodies = bodies.map(|body| {
            (
                body.centre(),
                if body.turn == world.turn() { colour::WHITE } else { colour::of_ghost(body.turn) },
            )
        });
        for (pixel, ink) in self.exits.iter().map(|&exit| (exit, colour::GOLD)).chain(bodies) {
            list.fill(Rect::at(place(pixel) - 1, IVec2::splat(3)), ink.faded(opacity));
        }
    }

    /// The level is on show down to the picture's row `bottom`.
    pub fn draw_markers(
        &self,
        list: &mut DrawList,
        world: &World,
        lens: Lens,
        bottom: i32,
        view: &LevelView,
    ) {
        let screen = Rect::new(0, 0, VIEW.x, bottom);
        let seen = Rect { min: lens.origin, max: lens.to_level(screen.max) };
        let ghosts =
            world.bodies()[..world.turn().index()].iter().rev().filter(|body| body.in_play());
        let marks = (self.exits.iter().map(|&exit| (Mark::Exit, exit)))
            .chain(ghosts.take(MOST_MARKERS).map(|body| (Mark::Ghost(body), body.centre())))
            .chain(
                self.links
                    .ends_beyond(seen)
                    .take(MOST_MARKERS)
                    .map(|(letter, end)| (Mark::Joined(letter), end)),
            );
        let (inside, mut taken) = (screen.grown(-17), Vec::<Rect>::new());
        for (mark, pixel) in marks.filter(|&(_, pixel)| !seen.contains(pixel)) {
            let at = lens.to_screen(pixel).clamp(inside.min, inside.max);
            let beyond = lens.to_screen(pixel) - at;
            let way = if beyond.x.abs() > beyond.y.abs() {
                IVec2::X * beyond.x.signum()
            } else {
                IVec2::Y * beyond.y.signum()
            };
            // Those that would cover each other line up along the edge, towards its middle.
            let along = way.perp().abs() * ((screen.centre() - at) * 2 + 1).signum();
            let mut area = Rect::at(at - 9, IVec2::splat(18));
            while taken.iter().any(|other| other.overlaps(area)) {
                area = area.moved(along * 2);
            }
            taken.push(area);
            draw_marker(list, &mark, area, way, view);
        }
    }
}

fn draw_marker(list: &mut DrawList, mark: &Mark, area: Rect, way: IVec2, view: &LevelView) {
    list.fill(area, colour::INK.faded(0.8));
    let ink = match *mark {
        Mark::Exit => {
            view.draw_icon(list, Piece::Cell(Cell::EXIT), area.min + 1);
            colour::GOLD
        }
        Mark::Ghost(body) => {
            let ink = colour::of_ghost(body.turn);
            draw_digits(list, body.turn.number(), area.centre(), ink);
            ink
        }
        Mark::Joined(letter) => {
            let sign = art().things.clip(&format!("sign-{}", letter.symbol())).at(Millis(0));
            list.sprite(sign, area.centre(), Style::PLAIN);
            colour::LETTERS[letter as usize]
        }
    };
    list.outline(area, ink);
    let arrow = match way.to_array() {
        [-1, _] => "icon-left",
        [1, _] => "icon-right",
        [_, -1] => "icon-up",
        _ => "icon-down",
    };
    icon(list, arrow, area.centre() + way * 13);
}
