#version 100
// Colours a sprite: each texel is an index into a palette, which is a row of the atlas.
precision highp float;

uniform sampler2D Texture;
uniform vec2 atlas_size;

varying vec2 uv;
varying float palette_v;
varying float alpha;
varying vec2 stipple;

void main() {
    float color_index = texture2D(Texture, uv).r * 255.0;
    vec4 color = texture2D(Texture, vec2((color_index + 0.5) / atlas_size.x, palette_v));
    float shown = 1.0 - mod(floor(stipple.x) + floor(stipple.y), 2.0);
    gl_FragColor = vec4(color.rgb, color.a * alpha * shown);
}
