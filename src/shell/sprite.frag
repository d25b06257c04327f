#version 100
precision highp float;

uniform sampler2D Texture;
uniform vec2 atlas_size;

varying vec2 uv;
varying float palette_v;
varying float alpha;

void main() {
    float ink = texture2D(Texture, uv).r * 255.0;
    vec4 color = texture2D(Texture, vec2((ink + 0.5) / atlas_size.x, palette_v));
    gl_FragColor = vec4(color.rgb, color.a * alpha);
}
