//! A world and its recent events, turned into a list of quads; and the painter that makes a picture of those.

mod art;
mod atlas;
mod camera;
mod changes;
pub mod colour;
mod draw_list;
mod font;
pub mod fra;
mod frame;
mod gif_writer;
mod lettering;
mod level_view;
mod look;
mod mixing;
pub mod painter;
mod pictures;
mod pose;
pub mod preview;
mod prose;
mod renderer;
mod resources;
mod room;
mod run_view;
mod sheet;
mod sounds;
mod sprite;
mod ticker;
mod tiled_kit;

use glam::{IVec2, ivec2};

pub use art::{Art, art};
pub use camera::Camera;
pub use changes::changes;
pub use colour::Colour;
pub use draw_list::{Batch, Blend, DrawList, Lens, Quad, Style};
pub use font::{Font, LINE, OwnLetters};
pub use frame::{Frame, ViewOptions};
pub use gif_writer::GifWriter;
pub use lettering::Align;
pub use level_view::{LevelView, draw_digits, draw_shapes};
pub use prose::Prose;
pub use renderer::Renderer;
pub use resources::{is_at_hand, resource, supply, take_missed};
pub use run_view::{DEATH_PAUSE, RunView};
pub use sheet::Sheet;
pub use sounds::{Sound, sound_of, sounds};
pub use sprite::{Picture, Sprite};
pub use ticker::Ticker;
pub use tiled_kit::tiled_kit;

/// The picture, in pixels, before the window scales it.
pub const SCREEN: IVec2 = ivec2(640, 360);
/// The part of it that shows the level. The rest is the HUD's.
pub const VIEW: IVec2 = ivec2(640, 320);
