//! The living flame is warm, a ghost's is cold, and a corpse gives no light.

use glam::{IVec2, ivec2};

use crate::sim::{Body, TILE};
use crate::view::fra::Millis;
use crate::view::look::{MOST_LIGHTS, SPILL, shine};
use crate::view::pose::Poses;
use crate::view::{DrawList, Frame};

const GUTTERING: Millis = Millis(300);

fn flame(frame: &Frame, body: &Body) -> IVec2 {
    let area = frame.rect_of(body);
    ivec2(area.centre().x, area.min.y - 4)
}

/// The ghosts' flames that are in sight, but for those that another's light would hide.
fn of_ghosts(list: &DrawList, frame: &Frame) -> Vec<IVec2> {
    let (world, seen) = (&frame.moment.world, list.seen().grown(SPILL));
    let ghosts = world.bodies()[..world.turn().index()]
        .iter()
        .rev()
        .filter(|ghost| ghost.is_alive() && seen.contains(ghost.position));
    let mut lit: Vec<IVec2> = Vec::new();
    for at in ghosts.map(|ghost| flame(frame, ghost)) {
        if lit.len() == MOST_LIGHTS {
            break;
        }
        if lit.iter().all(|other| other.distance_squared(at) > TILE * TILE / 4) {
            lit.push(at);
        }
    }
    lit
}

/// Those, and the player's.
pub(super) fn living(list: &DrawList, frame: &Frame) -> Vec<IVec2> {
    let (mut flames, player) = (of_ghosts(list, frame), frame.world().player());
    flames.extend(player.is_alive().then(|| flame(frame, player)));
    flames
}

/// Draws the warm and the cold clip at each living flame.
pub(super) fn draw(list: &mut DrawList, frame: &Frame, [warm, cold]: [&str; 2]) {
    for at in of_ghosts(list, frame) {
        shine(list, frame, cold, at, 1.0);
    }
    let player = frame.world().player();
    let dying = || {
        Poses::new(frame.moment, frame.time(), false)
            .since_death(player)
            .map_or(0.0, |age| 1.0 - age.0 as f32 / GUTTERING.0 as f32)
    };
    shine(list, frame, warm, flame(frame, player), if player.is_alive() { 1.0 } else { dying() });
}
