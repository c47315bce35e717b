// The WebGL2 resources of one context, and the draw calls that turn a picture into pixels.
import body from './shaders/body.vert';
import common from './shaders/common.glsl';
import liquid from './shaders/liquid.frag';
import pixel from './shaders/pixel.frag';
import pointColour from './shaders/point.frag';
import point from './shaders/point.vert';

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

  /**
   * @param {import('./view.js').Look} look
   * @param {import('../solver/picture.js').Taken} picture
   * @param {{ width: number, height: number, rows: number, thinnest: number }} frame see renderer.js
   * @param {Float32Array} palette premultiplied
   */
  return (look, picture, frame, palette) => {
    const { bytes, floats, cols, rows, blockCols, blockRows, depth } = picture;
    gl.activeTexture(gl.TEXTURE0);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, picture.stride, rows, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes, picture.field);
    gl.activeTexture(gl.TEXTURE1);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB16F, blockCols, blockRows, 0, gl.RGB, gl.FLOAT, floats, picture.blocks / 4);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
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
      gl.uniform4f(uniforms.view, zoom, frame.height / (frame.rows || rows), gl.canvas.width, gl.canvas.height);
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
  };
}
