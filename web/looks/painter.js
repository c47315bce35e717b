// The WebGL2 resources of one context, and the draw calls that turn a picture into pixels.
import body from './shaders/body.vert';
import common from './shaders/common.glsl';
import liquid from './shaders/liquid.frag';
import pixel from './shaders/pixel.frag';
import pointColour from './shaders/point.frag';
import point from './shaders/point.vert';

/**
 * @typedef {object} Frame The tank, in the pixels that the shaders draw.
 * @property {number} width
 * @property {number} height
 * @property {number} rows of cells that span the height; 0 for all
 * @property {number} thinnest film
 * @property {number} enlarge pixels of the canvas along the side of each
 */

/** PICTURE_BLOCK of src/picture.h. */
const BLOCK = 8;
const UNIFORMS = ['blocks', 'palette', 'tank', 'view', 'pool', 'tilt'];
const [INTERIOR, SURFACE, POINTS] = [0, 1, 2];

/** @param {WebGL2RenderingContext} gl @param {import('./view.js').Look} look @param {number} pass */
function link(gl, look, pass) {
  const sources = pass === POINTS ? [point, pointColour] : [body, look === 'pixel' ? pixel : liquid];
  const defines = [look.toUpperCase(), `INTERIOR ${pass === INTERIOR}`, `BLOCK ${BLOCK}.`];
  const start = `#version 300 es\n#define ${defines.join('\n#define ')}\n${common}\n`;
  const program = gl.createProgram();
  sources.forEach((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    if (!shader) return; // the context has just been lost
    gl.shaderSource(shader, start + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  return {
    program,
    uniforms: Object.fromEntries(UNIFORMS.map((name) => [name, gl.getUniformLocation(program, name)])),
  };
}

/**
 * Makes the resources, which last until the context is lost, and returns the function that paints.
 * @param {WebGL2RenderingContext} gl
 */
export function createPainter(gl) {
  /**
   * Each look's programs for the three passes, compiled when it is first shown.
   * @type {Record<string, ReturnType<typeof link>[]>}
   */
  const programs = {};

  for (const unit of [gl.TEXTURE0, gl.TEXTURE1]) {
    gl.activeTexture(unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.UNSIGNED_SHORT, false, 0, 0);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  // Pixel art is drawn small and enlarged here, since WebKit blurs a WebGL canvas that CSS enlarges.
  const art = { buffer: gl.createFramebuffer(), width: 0, height: 0 };
  const colours = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, colours);
  gl.bindFramebuffer(gl.FRAMEBUFFER, art.buffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colours);

  /**
   * @param {import('./view.js').Look} look
   * @param {import('../solver/picture.js').Taken} picture
   * @param {Frame} frame
   * @param {Float32Array} palette premultiplied
   */
  return (look, picture, frame, palette) => {
    const { bytes, floats, cols, rows, blockCols, blockRows, depth } = picture;
    gl.activeTexture(gl.TEXTURE0);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, picture.stride, rows, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes, picture.field);
    gl.activeTexture(gl.TEXTURE1);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB16F, blockCols, blockRows, 0, gl.RGB, gl.FLOAT, floats, picture.blocks / 4);

    const width = gl.canvas.width / frame.enlarge;
    const height = gl.canvas.height / frame.enlarge;
    const small = frame.enlarge > 1 && depth > 0;
    if (small && (art.width !== width || art.height !== height)) {
      Object.assign(art, { width, height });
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, small ? art.buffer : null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (!depth) return;

    // The day's last water is drawn thick enough to see.
    const zoom = frame.width / cols;
    const level = picture.level + Math.max(0, frame.thinnest / zoom - depth);
    const side = Math.sqrt(cols * rows);
    const gentle = Math.min(1, Math.max(0, 1.4 - (45 * picture.waves) / side));
    programs[look] ??= [INTERIOR, SURFACE, POINTS].map((pass) => link(gl, look, pass));
    for (let pass = INTERIOR; pass <= (picture.pointCount ? POINTS : SURFACE); pass++) {
      const { program, uniforms } = programs[look][pass];
      gl.useProgram(program);
      gl.uniform1i(uniforms.blocks, 1);
      gl.uniform4fv(uniforms.palette, palette);
      gl.uniform4f(uniforms.tank, cols, rows, 1 / picture.stride, 1 / rows);
      gl.uniform4f(uniforms.view, zoom, frame.height / (frame.rows || rows), width, height);
      gl.uniform4f(uniforms.pool, level, depth, picture.calm, gentle);
      gl.uniform4f(uniforms.tilt, picture.upX, picture.upY, side, 0);
      if (pass === POINTS) {
        gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW, picture.points, 4 * picture.pointCount);
        gl.enable(gl.BLEND);
        gl.enableVertexAttribArray(0);
        gl.drawArrays(gl.POINTS, 0, picture.pointCount);
        gl.disableVertexAttribArray(0);
        gl.disable(gl.BLEND);
      } else gl.drawArrays(gl.TRIANGLES, 0, 6 * blockCols * blockRows);
    }
    if (!small) return;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, gl.canvas.width, gl.canvas.height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  };
}
