use glam::{IVec2, ivec2};

use crate::level::Piece;
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{Layer, Look, Reaction, row_part, thing};
use crate::view::{DrawList, Frame, colour};

pub(super) const LOOK: Look =
    Look::new(icon, &[(Layer::Behind, draw_tracks), (Layer::Machines, draw)]).reacting(&[
        Reaction::new(EventKind::LiftStarted, "lift-start"),
        Reaction::new(EventKind::LiftStopped, "lift-stop"),
    ]);

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    match piece {
        Piece::Object(_, Some("shelf")) => {
            thing(list, "tray-single", Millis(0), corner + IVec2::Y * 5)
        }
        _ => thing(list, "lift-single", Millis(0), corner),
    }
}

fn draw_tracks(list: &mut DrawList, frame: &Frame) {
    for lift in &frame.world().mechanisms().lifts {
        for end in lift.ends {
            // Only its corners, since a whole outline looks like something to stand on.
            let Rect { min, max } = lift.rect().moved(end - lift.position);
            let bottom = if lift.shelf { min.y + 6 } else { max.y };
            for corner in [min.x, max.x - 2].map(|x| [ivec2(x, min.y), ivec2(x, bottom - 2)]) {
                for at in corner {
                    list.fill(Rect::at(at, IVec2::splat(2)), colour::MIST.faded(0.7));
                }
            }
        }
        let middle = ivec2(lift.width * TILE / 2, if lift.shelf { 3 } else { TILE / 2 });
        let [from, to] = lift.ends.map(|end| end + middle);
        for along in (0..=(to - from).abs().max_element()).step_by(TILE as usize / 2) {
            thing(list, "track", Millis(0), from + (to - from).signum() * along);
        }
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for lift in &frame.world().mechanisms().lifts {
        let (corner, kind) =
            (frame.tween(lift.before, lift.position), if lift.shelf { "tray" } else { "lift" });
        for column in 0..lift.width {
            let clip = format!("{kind}{}", row_part(column > 0, column + 1 < lift.width));
            thing(list, &clip, frame.time(), corner + IVec2::X * column * TILE);
        }
        if let Some(letter) = lift.letter {
            let middle = corner + ivec2(lift.width * TILE, TILE + 2) / 2;
            thing(list, &format!("sign-{}", letter.symbol()), Millis(0), middle);
        }
    }
}
