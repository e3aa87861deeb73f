//! ggez with nothing of ours.

use ggez::conf::{Backend, Conf, WindowMode};
use ggez::filesystem::Filesystem;
use ggez::graphics::{Canvas, Color, DrawParam, GraphicsContext, Image, InstanceArray, Sampler};
use ggez::winit::event_loop::EventLoop;
use glam::{Vec2, vec2};

/// With `sprites`, a 640 x 360 canvas holds that many moving ones and is scaled to the window.
/// Without, the window is only cleared.
pub fn frames(event_loop: &EventLoop<()>, sprites: Option<u32>) -> impl FnMut() + use<> {
    let window_mode = WindowMode::default().dimensions(1280.0, 720.0);
    let conf = Conf { window_mode, backend: Backend::OnlyPrimary, ..Conf::default() };
    let files = Filesystem::new("deadweight", "", "", "no-archive").unwrap();
    let mut gfx = GraphicsContext::new("deadweight", event_loop, &conf, &files).unwrap();
    let picture = Image::new_canvas_image(&gfx, 640, 360, 1);
    // A ghost's size and opacity.
    let mut instances =
        InstanceArray::new(&gfx, Image::from_color(&gfx, 18, 25, Color::new(0.5, 0.8, 1.0, 0.8)));
    let mut random = fastrand::Rng::with_seed(1);
    move || {
        gfx.begin_frame().unwrap();
        let mut window = Canvas::from_frame(&gfx, Color::BLACK);
        if let Some(count) = sprites {
            let mut canvas = Canvas::from_image(&gfx, picture.clone(), Color::BLACK);
            canvas.set_sampler(Sampler::nearest_clamp());
            instances.set((0..count).map(|_| {
                DrawParam::new()
                    .dest((vec2(random.f32(), random.f32()) * vec2(620.0, 300.0)).round())
            }));
            if count > 0 {
                canvas.draw(&instances, DrawParam::new());
            }
            canvas.finish(&mut gfx).unwrap();
            window.set_sampler(Sampler::nearest_clamp());
            window.draw(&picture, DrawParam::new().scale(Vec2::splat(2.0)));
        }
        window.finish(&mut gfx).unwrap();
        gfx.end_frame().unwrap();
    }
}
