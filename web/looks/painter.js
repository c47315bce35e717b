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
 * @property {number} canvasWidth
 * @property {number} canvasHeight
 * @property {number} rows of cells that span the height; 0 for all
 * @property {number} thinnest film
 * @property {number} enlarge pixels of the canvas along the side of each
 */

/** PICTURE_BLOCK of src/picture.h. */
const BLOCK = 8;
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
  gl.useProgram(program);
  gl.uniform1i(gl.getUniformLocation(program, 'blocks'), 1);
  return { program, given: gl.getUniformLocation(program, 'given') };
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
  /** The uniform of that name in common.glsl. */
  const given = new Float32Array(32);

  for (const unit of [gl.TEXTURE0, gl.TEXTURE1]) {
    gl.activeTexture(unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.UNSIGNED_SHORT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  // Pixel art is drawn small and enlarged here, since WebKit blurs a WebGL canvas that CSS enlarges.
  const art = { buffer: gl.createFramebuffer(), width: 0, height: 0 };
  const colours = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, colours);
  gl.bindFramebuffer(gl.FRAMEBUFFER, art.buffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colours);

  /**
   * @param {import('./view.js').Look} look
   * @param {import('../solver/picture.js').Picture} picture
   * @param {Frame} frame
   * @param {Float32Array} palette premultiplied
   */
  return (look, picture, frame, palette) => {
    const { bytes, floats, cols, rows, blockCols, blockRows, depth } = picture;
    gl.activeTexture(gl.TEXTURE0);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, picture.stride, rows, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes, picture.field);
    gl.activeTexture(gl.TEXTURE1);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB16F, blockCols, blockRows, 0, gl.RGB, gl.FLOAT, floats, picture.blocks / 4);

    const { canvasWidth: width, canvasHeight: height, enlarge } = frame;
    const small = enlarge > 1 && depth > 0;
    if (small && (art.width !== width || art.height !== height)) {
      Object.assign(art, { width, height });
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, small ? art.buffer : null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (!depth) return;

    const zoom = frame.width / cols;
    const side = Math.sqrt(cols * rows);
    given.set(palette);
    let at = palette.length;
    given[at++] = cols;
    given[at++] = rows;
    given[at++] = 1 / picture.stride;
    given[at++] = 1 / rows;
    given[at++] = zoom;
    given[at++] = frame.height / (frame.rows || rows);
    given[at++] = width;
    given[at++] = height;
    given[at++] = picture.level + Math.max(0, frame.thinnest / zoom - depth); // the last water is thick enough to see
    given[at++] = depth;
    given[at++] = picture.calm;
    given[at++] = Math.min(1, Math.max(0, 1.4 - (45 * picture.waves) / side));
    given[at++] = picture.upX;
    given[at++] = picture.upY;
    given[at] = side;

    programs[look] ??= [INTERIOR, SURFACE, POINTS].map((pass) => link(gl, look, pass));
    for (let pass = INTERIOR; pass <= (picture.pointCount ? POINTS : SURFACE); pass++) {
      gl.useProgram(programs[look][pass].program);
      gl.uniform4fv(programs[look][pass].given, given);
      if (pass === POINTS) {
        gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW, picture.points, 4 * picture.pointCount);
        gl.enable(gl.BLEND);
        gl.drawArrays(gl.POINTS, 0, picture.pointCount);
        gl.disable(gl.BLEND);
      } else gl.drawArrays(gl.TRIANGLES, 0, 6 * blockCols * blockRows);
    }
    if (!small) return;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width * enlarge, height * enlarge, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  };
}
