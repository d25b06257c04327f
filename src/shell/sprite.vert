#version 100
// Places a sprite's corners, and passes its palette, opacity and stipple on.
precision highp float;

attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;

uniform vec2 screen_size;
uniform vec2 atlas_size;

varying vec2 uv;
varying float palette_v;
varying float alpha;
varying vec2 stipple;

void main() {
    gl_Position = vec4(position.xy / screen_size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    // The nudge settles a pixel whose centre lies exactly between two texels.
    uv = (texcoord + 0.001) / atlas_size;
    palette_v = (color0.r + 0.5) / atlas_size.y;
    alpha = color0.a / 255.0;
    // A stippled sprite hides every odd pixel. Any other sprite gets a fixed, even position.
    stipple = mix(vec2(0.5), position.xy, color0.g);
}
