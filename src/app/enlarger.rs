//! Paints a draw list through ggez, to match `view::painter`.

use std::sync::{Arc, Weak};

use ggez::GameResult;
use ggez::graphics::{
    self, BlendMode, Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, Mesh, MeshData,
    Sampler, ScreenImage, Shader, ShaderBuilder, Vertex,
};
use glam::{Vec2, vec2};
use image::RgbaImage;

use crate::ui::Viewport;
use crate::view::{Batch, Blend, Colour, DrawList, Picture, Quad, SCREEN};

/// Not an sRGB format, so that blending works on the stored values as the CPU painter's does.
const FORMAT: ImageFormat = ImageFormat::Rgba8Unorm;

pub struct Painter {
    target: Image,
    /// The same bytes, in a format that the window shows unchanged.
    finished: Image,
    even_pixels: Shader,
    /// Each for as long as its picture lives.
    textures: Vec<(Weak<RgbaImage>, Image)>,
    /// Of the last frame's batches, each with its quads and its picture's size.
    meshes: Vec<(Vec<Quad>, Vec2, Mesh)>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> GameResult<Self> {
        let format = if gfx.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
        let blank = RgbaImage::new(SCREEN.x as u32, SCREEN.y as u32);
        let finished = Image::from_pixels(gfx, &blank, format, blank.width(), blank.height());
        Ok(Self {
            even_pixels: ShaderBuilder::new()
                .fragment_code(include_str!("even_pixels.wgsl"))
                .build(gfx)?,
            target: render_target(gfx),
            finished,
            textures: Vec::new(),
            meshes: Vec::new(),
            vertices: Vec::new(),
            indices: Vec::new(),
        })
    }

    fn texture(&mut self, gfx: &GraphicsContext, picture: &Picture) -> Image {
        let known = self
            .textures
            .iter()
            .find(|(known, _)| known.as_ptr() == Arc::as_ptr(picture))
            .map(|(_, texture)| texture.clone());
        known.unwrap_or_else(|| {
            let texture =
                Image::from_pixels(gfx, picture, FORMAT, picture.width(), picture.height());
            self.textures.push((Arc::downgrade(picture), texture.clone()));
            texture
        })
    }

    /// Making one is dear, and the room's and the strip's are mostly the same as in the last frame.
    fn mesh(&mut self, gfx: &GraphicsContext, index: usize, batch: &Batch) -> Mesh {
        let size = vec2(batch.picture.width() as f32, batch.picture.height() as f32);
        let is_same =
            |(quads, of, _): &&(Vec<Quad>, Vec2, Mesh)| *of == size && *quads == batch.quads;
        if let Some((.., mesh)) = self.meshes.get(index).filter(is_same) {
            return mesh.clone();
        }
        self.vertices.clear();
        self.vertices.extend(batch.quads.iter().flat_map(|quad| corners(quad, size)));
        let known = self.indices.len() as u32 / 6;
        self.indices.extend(
            (known..batch.quads.len() as u32)
                .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)),
        );
        let indices = &self.indices[..6 * batch.quads.len()];
        let mesh = Mesh::from_data(gfx, MeshData { vertices: &self.vertices, indices });
        self.meshes.splice(
            index..self.meshes.len().min(index + 1),
            [(batch.quads.clone(), size, mesh.clone())],
        );
        mesh
    }

    pub fn paint(
        &mut self,
        gfx: &mut GraphicsContext,
        list: &DrawList,
        viewport: Viewport,
    ) -> GameResult {
        self.textures.retain(|(picture, _)| picture.strong_count() > 0);
        let [red, green, blue, _] = channels(list.background);
        let mut canvas = Canvas::from_image(
            gfx,
            self.target.clone(),
            Color::from(graphics::LinearColor { r: red, g: green, b: blue, a: 1.0 }),
        );
        canvas.set_sampler(Sampler::nearest_clamp());
        self.meshes.truncate(list.batches.len());
        for (index, batch) in list.batches.iter().enumerate() {
            let mesh = self.mesh(gfx, index, batch);
            canvas.set_blend_mode(match batch.blend {
                Blend::Over => BlendMode::ALPHA,
                Blend::Replace => BlendMode::REPLACE,
                Blend::Add => BlendMode::ADD,
                Blend::Multiply => BlendMode::MULTIPLY,
            });
            canvas.draw_textured_mesh(
                mesh,
                self.texture(gfx, &batch.picture),
                DrawParam::default(),
            );
        }
        canvas.finish(gfx)?;
        let (from, to) = (self.target.wgpu().texture(), self.finished.wgpu().texture());
        if let Some(commands) = gfx.commands() {
            commands.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
        }

        let mut window = Canvas::from_frame(gfx, Color::BLACK);
        if viewport.scale.fract() == 0.0 {
            window.set_sampler(Sampler::nearest_clamp());
        } else {
            window.set_sampler(Sampler::linear_clamp());
            window.set_shader(&self.even_pixels);
        }
        window.set_blend_mode(BlendMode::REPLACE);

        window.draw(
            &self.finished,
            DrawParam::default()
                .dest(viewport.area.min.as_vec2())
                .scale(Vec2::splat(viewport.scale as f32)),
        );
        window.finish(gfx)
    }
}

/// ggez lets a canvas choose its format only if it is sized as a share of the window.
fn render_target(gfx: &GraphicsContext) -> Image {
    loop {
        let window = gfx.window().inner_size();
        // The extra half keeps the product from rounding down to a pixel short.
        let share = (SCREEN.as_vec2() + 0.5)
            / vec2(window.width as f32, window.height as f32).max(Vec2::ONE);
        let image = ScreenImage::new_raw(gfx, FORMAT, share.x, share.y, 1).image(gfx);
        // A window manager may resize the window between the two looks at it.
        if gfx.window().inner_size() == window {
            return image;
        }
    }
}

fn channels(colour: Colour) -> [f32; 4] {
    colour.0.map(|channel| f32::from(channel) / 255.0)
}

/// Clockwise from the top left.
fn corners(quad: &Quad, picture_size: Vec2) -> [Vertex; 4] {
    let clockwise = |min: Vec2, max: Vec2| [min, min.with_x(max.x), max, min.with_y(max.y)];
    let positions = clockwise(quad.target.min.as_vec2(), quad.target.max.as_vec2());
    let (mut min, mut max) =
        (quad.source.min.as_vec2() / picture_size, quad.source.max.as_vec2() / picture_size);
    if quad.mirrored {
        (min.x, max.x) = (max.x, min.x);
    }
    let mut sources = clockwise(min, max);
    sources.rotate_right(usize::from(quad.quarter_turns % 4));
    std::array::from_fn(|corner| Vertex {
        position: positions[corner].into(),
        uv: sources[corner].into(),
        color: channels(quad.tint),
    })
}
