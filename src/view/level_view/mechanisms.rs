use glam::{IVec2, ivec2};

use super::Frame;
use super::cells::{draw_cell, row_part, turned};
use crate::level::{Cell, Direction};
use crate::sim::mechanism::{Bell, Door, Draught, Lamp, LampState, Lift, Plate};
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::{DrawList, Style, art, colour};

/// Chains and tracks.
pub(super) fn draw_behind(list: &mut DrawList, frame: &Frame) {
    let (world, things) = (&frame.moment.world, &art().things);
    let (all, map, seen) = (world.mechanisms(), &world.arena().level.map, list.seen().grown(TILE));
    let hanging =
        all.lamps.iter().map(|lamp| lamp.cell).chain(all.bells.iter().map(|bell| bell.cell));
    for cell in hanging.filter(|&cell| seen.shares_columns(Rect::of_cell(cell))) {
        let above =
            (1..).map(|up| cell - IVec2::Y * up).take_while(|&link| map.get(link) == Cell::Empty);
        above.for_each(|link| list.sprite(things.still("chain"), link * TILE, Style::faded(0.75)));
    }
    for lift in &all.lifts {
        let [from, to] = lift
            .ends
            .map(|end| end + ivec2(lift.width * TILE / 2, if lift.shelf { 3 } else { TILE / 2 }));
        for along in (0..=(to - from).abs().max_element()).step_by(TILE as usize / 2) {
            list.sprite(things.still("track"), from + (to - from).signum() * along, Style::PLAIN);
        }
    }
}

pub(super) fn draw(list: &mut DrawList, frame: &Frame) {
    let (all, seen) = (frame.moment.world.mechanisms(), list.seen().grown(2 * TILE));
    let in_sight = |cell: IVec2| seen.contains(cell * TILE);
    all.draughts.iter().for_each(|draught| draw_draught(list, frame, draught));
    all.doors
        .iter()
        .filter(|door| in_sight(door.cell))
        .for_each(|door| draw_door(list, frame, door));
    for wall in all.cracked.iter().filter(|wall| !wall.broken && in_sight(wall.cell)) {
        draw_cell(list, Cell::Cracked, wall.cell * TILE, frame.time());
    }
    all.lifts.iter().for_each(|lift| draw_lift(list, frame, lift));
    all.plates
        .iter()
        .filter(|plate| in_sight(plate.cell))
        .for_each(|plate| draw_plate(list, plate));
    all.bells
        .iter()
        .filter(|bell| in_sight(bell.cell))
        .for_each(|bell| draw_bell(list, frame, bell));
}

fn draw_plate(list: &mut DrawList, plate: &Plate) {
    let things = &art().things;
    let (kind, down) = (
        if plate.weight > 1 { "heavy" } else { "plate" },
        if plate.is_pressed() { "-down" } else { "" },
    );
    list.sprite(
        things.still(&format!("{kind}-{}{down}", plate.letter.symbol())),
        plate.cell * TILE,
        Style::PLAIN,
    );
    for pip in (0..plate.weight).filter(|_| plate.weight > 1) {
        let across = TILE / 2 + 7 * i32::from(pip) - 7 * i32::from(plate.weight - 1) / 2;
        list.sprite(
            things.still(if pip < plate.load { "pip-lit" } else { "pip" }),
            plate.cell * TILE + ivec2(across, TILE + 12),
            Style::PLAIN,
        );
    }
}

fn draw_door(list: &mut DrawList, frame: &Frame, door: &Door) {
    let kind = if door.open { EventKind::DoorOpened } else { EventKind::DoorShut };
    let moved = frame.recent().find(|(past, _)| {
        past.event.kind == kind && Rect::of_cell(door.cell).contains(past.event.at)
    });
    let name = format!(
        "{}-{}-{}",
        if door.is_gate { "gate" } else { "door" },
        door.letter.symbol(),
        if door.open { "opens" } else { "shuts" }
    );
    list.sprite(
        art().things.clip(&name).at(moved.map_or(Millis::LONG_AFTER, |(_, age)| age)),
        door.cell * TILE,
        Style::PLAIN,
    );
}

pub(super) fn lamp_corner(frame: &Frame, lamp: &Lamp) -> IVec2 {
    frame.tween(lamp.rect().min.with_y(lamp.top_before), lamp.rect().min)
}

pub(super) fn draw_lamp(list: &mut DrawList, frame: &Frame, lamp: &Lamp) {
    let (name, opacity) = match lamp.state {
        LampState::Hanging => ("lamp", 1.0),
        LampState::Falling => ("lamp-falling", 1.0),
        // Not yet something to stand on.
        LampState::Landed => ("lamp-landed", 0.6),
        LampState::Solid => ("lamp-landed", 1.0),
    };
    list.sprite(
        art().things.clip(name).at(frame.time()),
        lamp_corner(frame, lamp),
        Style::faded(opacity),
    );
}

fn draw_bell(list: &mut DrawList, frame: &Frame, bell: &Bell) {
    let name =
        format!("bell-{}{}", bell.letter.symbol(), if bell.is_ringing() { "-ringing" } else { "" });
    list.sprite(art().things.clip(&name).at(frame.time()), bell.cell * TILE, Style::PLAIN);
    if bell.is_ringing() {
        let gauge = Rect::at(bell.cell * TILE + ivec2(-2, TILE + 3), ivec2(TILE + 4, 2));
        list.fill(gauge.grown(1), colour::INK);
        let left = (gauge.size().x as u32 * bell.left.0).div_ceil(bell.rings_for.0) as i32;
        list.fill(
            Rect::at(gauge.min, gauge.size().with_x(left)),
            colour::LETTERS[bell.letter as usize],
        );
    }
}

fn draw_lift(list: &mut DrawList, frame: &Frame, lift: &Lift) {
    let (things, corner) = (&art().things, frame.tween(lift.before, lift.position));
    for column in 0..lift.width {
        let name = format!(
            "{}{}",
            if lift.shelf { "tray" } else { "lift" },
            row_part(column > 0, column + 1 < lift.width)
        );
        list.sprite(
            things.clip(&name).at(frame.time()),
            corner + IVec2::X * column * TILE,
            Style::PLAIN,
        );
    }
    if let Some(letter) = lift.letter {
        list.sprite(
            things.still(&format!("sign-{}", letter.symbol())),
            corner + ivec2(lift.width * TILE, TILE + 2) / 2,
            Style::PLAIN,
        );
    }
}

fn draw_draught(list: &mut DrawList, frame: &Frame, draught: &Draught) {
    draw_cell(list, Cell::Vent(draught.way), draught.cell * TILE, frame.time());
    if !draught.rect().overlaps(list.seen()) {
        return;
    }
    // The shadow keeps it plain against stained glass.
    list.fill(draught.rect().grown(3), colour::INK.faded(0.45));
    // The haze is exactly what kills; the streaks only say which way.
    list.fill(draught.rect(), colour::SILVER.faded(0.3));
    let wind = art().things.clip("wind").at(frame.time());
    for blown in (0..draught.reach).step_by(TILE as usize) {
        let mut piece = wind;
        piece.source.max.x = piece.source.max.x.min(piece.source.min.x + draught.reach - blown);
        list.sprite(
            piece,
            draught.cell * TILE + draught.way.step() * (TILE + blown),
            turned(Direction::Right, draught.way),
        );
    }
}
