// Enlarges the picture by any amount, so that its pixels all look the same size. Only a window
// pixel that lies across two of them is blended.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var blending: sampler;

@fragment
fn fs_main(@location(0) uv: vec2<f32>, @location(1) tint: vec4<f32>) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let at = uv * size;
    let edge = floor(at + 0.5);
    let across = clamp((at - edge) / fwidth(at), vec2(-0.5), vec2(0.5));
    return tint * textureSampleLevel(picture, blending, (edge + across) / size, 0.0);
}
