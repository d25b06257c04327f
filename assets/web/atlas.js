// Has the browser decode atlas.png while the wasm loads. The pixels are indexes into palettes, so
// they go straight to a texture: a 2D canvas may alter the values that are read back from it.

/** @type {ImageBitmap} */
let atlas;

export const atlasImports = {
  atlas_width: () => atlas.width,
  atlas_height: () => atlas.height,

  upload_atlas() {
    // Miniquad caches which texture is bound, so the binding is restored at the end.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const id = GL.getNewId(GL.textures);
    GL.textures[id] = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[id]);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    return id;
  },
};

/** @param {Response} file */
export async function decodeAtlas(file) {
  const unaltered = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  atlas = await createImageBitmap(await file.blob(), unaltered);
}
