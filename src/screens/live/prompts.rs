//! The keys that a level shows where they are first needed.

use glam::{IVec2, ivec2};
use strum::VariantArray;

use crate::level::{Kind, Prompt};
use crate::sim::{Body, Rect, TILE, World};
use crate::store::settings::Control;
use crate::ui::{Device, Label, Ui};
use crate::view::{DrawList, colour};

fn labels(prompt: Prompt, ui: &Ui) -> Vec<Label> {
    let controls: &[Control] = match prompt {
        Prompt::Walk if ui.controls.device == Device::Pad => &[],
        Prompt::Walk => &[Control::Left, Control::Right],
        Prompt::Jump => &[Control::Jump],
        Prompt::Die => &[Control::Die],
        Prompt::Grab | Prompt::Throw => &[Control::Grab],
        Prompt::Drop => &[Control::Drop],
        Prompt::Retry => &[Control::Retry],
        Prompt::Rewind => &[Control::Rewind],
        Prompt::Forward => &[Control::Forward],
        Prompt::Restart => &[Control::Restart],
        Prompt::Hint => &[Control::Hint],
    };
    let stick = controls.is_empty().then_some(Label::Icon("pad-stick"));
    let keys = controls.iter().map(|&control| Label::of_control(control, ui));
    // A thumb's button has its word on it.
    let is_said = ui.is_touch() && prompt == Prompt::Jump;
    let words = Label::Words(ui.say(&format!("prompt-{}", <&str>::from(prompt))));
    keys.chain(stick).chain((!is_said).then_some(words)).collect()
}

pub fn draw(list: &mut DrawList, world: &World, ui: &Ui) {
    let arena = world.arena();
    for object in arena.level.objects.iter().filter(|object| object.kind == Kind::Prompt) {
        let (at, show) = (object.at, Prompt::VARIANTS[object.number("show") as usize]);
        let mut centre = Rect::of_cell(at).centre();
        // It points at a body, or it would seem to offer whatever scenery is behind it.
        if show == Prompt::Grab {
            let ghosts = world.bodies()[..world.turn().index()].iter();
            let lying = ghosts.filter(|body| {
                body.in_play() && !body.is_alive() && !body.handled && body.is_standing()
            });
            let nearest = lying.map(Body::centre).min_by_key(|at| at.distance_squared(centre));
            let Some(body) = nearest.filter(|at| at.distance_squared(centre) < (8 * TILE).pow(2))
            else {
                continue;
            };
            centre = body - IVec2::Y * 2 * TILE;
        }
        if !list.seen().grown(100).contains(centre) {
            continue;
        }
        let labels = labels(show, ui);
        let half = ivec2(Label::row_width(&labels) / 2 + 4, Label::HEIGHT / 2 + 2);
        centre.x = centre.x.min(arena.bounds().max.x - half.x).max(half.x);
        let area = Rect { min: centre - half, max: centre + half };
        // It gives way to a player who jumps through it.
        let opacity = if area.overlaps(world.player().rect().grown(6)) { 0.3 } else { 1.0 };
        list.fill(
            Rect { min: area.min + IVec2::X, max: area.max - IVec2::X },
            colour::INK.faded(0.6 * opacity),
        );
        Label::draw_row(list, &labels, centre, opacity);
    }
}
