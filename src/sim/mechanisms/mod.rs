//! The rules of each mechanism, one file a kind, and the lists that the tick works through.

pub mod bell;
pub mod belt;
pub mod brazier;
pub mod cord;
pub mod cracked;
pub mod door;
pub mod eye;
pub mod hatch;
pub mod ice;
pub mod lamp;
pub mod lift;
pub mod mirror;
pub mod plate;
pub mod sconce;
pub mod spikes;
pub mod spring;
pub mod veil;
pub mod vent;
pub mod ward;
pub mod water;

use super::fixtures::Fixtures;
use super::mechanism::{Contact, Mechanism, Phase, Roughly, Site, Step, Touch};
use super::{Tick, Tuning};
use crate::level::Kind;

macro_rules! touches {
    ($($touch:ty,)*) => {
        pub(super) fn acts_on_bodies(kind: Kind) -> bool {
            [$(<$touch>::KIND),*].contains(&kind)
        }

        fn build_touches(site: &mut Site) {
            $(<$touch as Touch>::build(site);)*
        }

        #[inline(never)]
        pub(super) fn touch(contact: &mut Contact) {
            let mut kinds = contact.mover.grid.kinds_under(contact.mover.body.rect());
            $(if kinds.contains(&<$touch>::KIND) {
                <$touch>::touch(contact);
                kinds = contact.mover.grid.kinds_under(contact.mover.body.rect());
            })*
            _ = kinds;
        }
    };
}

macro_rules! mechanisms {
    ($($field:ident: $mechanism:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Mechanisms {
            $(pub $field: Vec<$mechanism>,)*
        }

        impl Mechanisms {
            pub(super) fn build(site: &mut Site) -> Self {
                build_touches(site);
                Self { $($field: Mechanism::build(site),)* }
            }

            #[inline(always)]
            fn update_in(&mut self, phase: Phase, step: &mut Step) {
                $(if <$mechanism>::PHASE == phase && !self.$field.is_empty() {
                    Mechanism::update(&mut self.$field, step);
                })*
            }

            pub(super) fn state(&self, fixtures: &Fixtures, write: &mut impl FnMut(i32)) {
                $(for one in &self.$field {
                    one.state(fixtures, write);
                })*
            }

            pub(super) fn rough_state(&self, roughly: &Roughly, write: &mut impl FnMut(i32)) {
                $(for one in &self.$field {
                    one.rough_state(roughly, write);
                })*
            }

            /// Of those that run by themselves for ever.
            pub fn periods(&self, tuning: &Tuning) -> Vec<Tick> {
                let periods = std::iter::empty();
                $(let periods = periods.chain(self.$field.iter().map(|one| one.period(tuning)));)*
                periods.flatten().collect()
            }

            /// Like `clone_from`, which when derived would allocate.
            pub(super) fn copy_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }

            pub fn count(&self) -> usize {
                0 $(+ self.$field.len())*
            }

            /// In bytes.
            pub(super) fn memory(&self) -> usize {
                0 $(+ size_of_val(&self.$field[..]))*
            }
        }
    };
}

// In the order in which they act on a body.
touches! {
    belt::Belt,
    hatch::Hatch,
    mirror::Mirror,
    spring::Spring,
    spikes::Spikes,
    water::Water,
    veil::Veil,
    ward::Ward,
    brazier::Brazier,
}

// In the order of the digest, so a new one goes last.
mechanisms! {
    plates: plate::Plate,
    doors: door::Door,
    cracked: cracked::Cracked,
    lamps: lamp::Lamp,
    bells: bell::Bell,
    lifts: lift::Lift,
    vents: vent::Vent,
    eyes: eye::Eye,
    ice: ice::Ice,
    cords: cord::Cord,
    sconces: sconce::Sconce,
}

impl Mechanisms {
    /// None if the level has no sconce.
    pub fn is_sconce_lit(&self) -> Option<bool> {
        self.sconces.first().map(|sconce| sconce.is_lit)
    }

    pub(super) fn update(&mut self, step: &mut Step) {
        self.update_in(Phase::Carry, step);
        self.update_in(Phase::Fall, step);
        step.fixtures.letters = Default::default();
        self.update_in(Phase::Sense, step);
        self.update_in(Phase::Obey, step);
        self.update_in(Phase::Strike, step);
    }
}
