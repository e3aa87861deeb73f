//! The same keys among the same walls, moved by rapier's character controller. Its bodies meet
//! nothing but walls: no heads, shelves, hazards or mechanisms.

use deadweight::level::Traits;
use deadweight::sim::{Arena, BODY, Keys, Records, SubPixels, TILE, Tick, Tuning, Turn, World};
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};

/// In tiles, with y upward.
#[derive(Clone, Default)]
pub struct Character {
    position: Vector,
    velocity: Vector,
    grounded: bool,
    keys: Keys,
    next_record: usize,
}

pub struct Rapier {
    walls: PhysicsWorld,
    tuning: Tuning,
    pub start: Character,
}

fn tiles(length: SubPixels) -> f32 {
    length.0 as f32 / (SubPixels::PIXEL.0 * TILE) as f32
}

impl Rapier {
    /// Each row of solid cells is one box, which suits rapier better than a box a cell.
    pub fn new(arena: &std::sync::Arc<Arena>) -> Self {
        let (map, mut walls) = (&arena.level.map, PhysicsWorld::new());
        let is_wall =
            |at| map.contains(at) && map.get(at).kind.row().traits.contains(Traits::SOLID);
        for (at, _) in map.cells().filter(|&(at, _)| is_wall(at) && !is_wall(at - glam::IVec2::X)) {
            let width =
                (0..).take_while(|&cells| is_wall(at + glam::IVec2::X * cells)).count() as f32;
            let centre = Vector::new(at.x as f32 + width / 2.0, -at.y as f32 - 0.5);
            walls.insert_collider(
                ColliderBuilder::cuboid(width / 2.0, 0.5).translation(centre),
                None,
            );
        }
        walls.step();
        let centre =
            World::new(arena.clone(), Turn::FIRST).player().centre().as_vec2() / TILE as f32;
        let start =
            Character { position: Vector::new(centre.x, 0.02 - centre.y), ..Character::default() };
        Self { walls, tuning: arena.tuning, start }
    }

    pub fn step(&self, characters: &mut [Character], ghosts: &[Records], tick: Tick) {
        let (controller, walls) =
            (KinematicCharacterController::default(), self.walls.query_pipeline());
        let shape = Cuboid::new(Vector::new(BODY.x as f32, BODY.y as f32) / (2 * TILE) as f32);
        for (body, records) in characters.iter_mut().zip(ghosts) {
            let held_jump = body.keys.jump;
            while let Some(record) =
                records.get(body.next_record).filter(|record| record.tick <= tick)
            {
                body.keys.apply(record.action);
                body.next_record += 1;
            }
            body.velocity.x = f32::from(body.keys.walk) * tiles(self.tuning.run_speed);
            body.velocity.y = match body.grounded {
                true if body.keys.jump && !held_jump => tiles(self.tuning.jump_speed),
                true if body.velocity.y <= 0.0 => -tiles(self.tuning.gravity),
                _ => (body.velocity.y - tiles(self.tuning.gravity))
                    .max(-tiles(self.tuning.fall_speed)),
            };
            let pose = Pose::from_translation(body.position);
            let moved =
                controller.move_shape(1.0 / 60.0, &walls, &shape, &pose, body.velocity, |_| ());
            (body.position, body.grounded) = (body.position + moved.translation, moved.grounded);
        }
    }
}
