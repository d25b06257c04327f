//! Draws a frame's sprites with OpenGL, in physical pixels.

use glam::{IVec2, Vec2, Vec4, ivec2};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, gl, window};
use macroquad::prelude::{
    Material, MaterialParams, Mesh, PipelineParams, QuadGl, ShaderSource, Texture2D, UniformDesc,
    UniformType, Vertex, draw_mesh, get_internal_gl, gl_use_material, load_material,
};

use crate::view::Sprite;

/// The most sprites in one draw call, which has 16-bit indices.
const BATCH_SIZE: usize = u16::MAX as usize / 4;
/// Macroquad's buffers must be larger than the largest mesh, hence the extra vertex and index.
pub const VERTEX_CAPACITY: usize = BATCH_SIZE * 4 + 1;
pub const INDEX_CAPACITY: usize = BATCH_SIZE * 6 + 1;

/// `atlas.png` as a texture.
pub struct Atlas {
    pub texture: Texture2D,
    pub size: Vec2,
}

/// Draws sprites on the GPU. Its shader looks each texel's colour up in the sprite's palette.
pub struct GpuRenderer {
    material: Material,
    mesh: Mesh,
}

impl GpuRenderer {
    pub fn new(atlas: Atlas) -> Self {
        let material = palette_material();
        material.set_uniform("atlas_size", atlas.size);
        let mesh = Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: Some(atlas.texture),
        };
        Self { material, mesh }
    }

    /// Sets the renderer up again after the graphics context was lost and restored.
    pub fn restart(&mut self, atlas: Atlas) {
        restart_macroquad();
        // Dropping would delete objects of the lost context in the new one.
        std::mem::forget(std::mem::replace(self, Self::new(atlas)));
    }

    pub fn draw(&mut self, sprites: &[Sprite]) {
        let screen_size = Vec2::from(window::screen_size());
        self.material.set_uniform("screen_size", screen_size);
        gl_use_material(&self.material);
        for batch in sprites.chunks(BATCH_SIZE) {
            let quads =
                (0..batch.len() as u16).map(|quad| [0, 1, 2, 2, 1, 3].map(|i| quad * 4 + i));
            self.mesh.indices.clear();
            self.mesh.indices.extend(quads.flatten());
            self.mesh.vertices.clear();
            self.mesh.vertices.extend(batch.iter().flat_map(corners));
            draw_mesh(&self.mesh);
        }
    }
}

fn corners(sprite: &Sprite) -> [Vertex; 4] {
    let size = (sprite.area.max - sprite.area.min).max(IVec2::ZERO);
    [IVec2::ZERO, ivec2(size.x, 0), ivec2(0, size.y), size].map(|offset| Vertex {
        position: (sprite.area.min + offset).as_vec2().extend(0.0),
        uv: sprite.texel + offset.as_vec2() * sprite.texels_per_pixel,
        color: [sprite.palette, sprite.stippled.into(), 0, sprite.alpha],
        normal: Vec4::ZERO,
    })
}

fn palette_material() -> Material {
    let shader = ShaderSource::Glsl {
        vertex: include_str!("sprite.vert"),
        fragment: include_str!("sprite.frag"),
    };
    let inverse_alpha = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let over = |source| Some(BlendState::new(Equation::Add, source, inverse_alpha));
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            // An opaque target stays opaque.
            alpha_blend: over(BlendFactor::One),
            ..PipelineParams::default()
        },
        uniforms: ["screen_size", "atlas_size"]
            .map(|name| UniformDesc::new(name, UniformType::Float2))
            .into(),
        ..MaterialParams::default()
    };
    load_material(shader, params).expect("the sprite shader compiles")
}

/// Macroquad does not handle a lost context. This gives it new buffers, and restores the blend
/// state that it has cached.
fn restart_macroquad() {
    // SAFETY: this is the thread of the context, and nothing else borrows it during a frame.
    unsafe {
        let internals = get_internal_gl();
        *internals.quad_gl = QuadGl::new(internals.quad_context, VERTEX_CAPACITY, INDEX_CAPACITY);
        let inverse_alpha = gl::GL_ONE_MINUS_SRC_ALPHA;
        gl::glEnable(gl::GL_BLEND);
        gl::glBlendFuncSeparate(gl::GL_SRC_ALPHA, inverse_alpha, gl::GL_ONE, inverse_alpha);
    }
}
