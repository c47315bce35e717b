// The body of the water, and the points over it.
import { PICTURE_POINT_BYTES } from '../../solver/generated/layout.js';
import { Program } from '../gl/programs.js';
import { createTexture } from '../gl/textures.js';
import field from '../shaders/field.glsl';
import land from '../shaders/land.glsl';
import particle from '../shaders/points/particle.vert';
import pointColour from '../shaders/points/point.frag';
import point from '../shaders/points/point.glsl';
import whitewater from '../shaders/points/whitewater.vert';
import block from '../shaders/water/block.vert';
import ink from '../shaders/water/ink.frag';
import light from '../shaders/water/light.glsl';
import liquid from '../shaders/water/liquid.frag';
import night from '../shaders/water/night.frag';
import particles from '../shaders/water/particles.frag';
import pixel from '../shaders/water/pixel.frag';

/** @import { Shot } from '../scene/shot.js' */

const SHADERS = { pixel, liquid, ink, particles };

/** @param {Shot} shot */
const bodyFiles = ({ options }) => [
  [field, block],
  [field, land, light, options.night ? night : SHADERS[options.look]],
];

/** @param {Shot} shot */
const pointFiles = ({ options }) => [
  [field, land, point, options.look === 'particles' ? particle : whitewater],
  [field, pointColour],
];

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} macros
 */
const createPrograms = (gl, macros) => ({
  interior: new Program(gl, bodyFiles, [...macros, 'INTERIOR true']),
  surface: new Program(gl, bodyFiles, [...macros, 'INTERIOR false']),
  points: new Program(gl, pointFiles, macros),
});

export class Water {
  #gl;
  #own;
  #textures;
  /** For clear water, and for dyed. */
  #programs;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#own = { uBlocks: createTexture(gl) };
    this.#textures = { uField: createTexture(gl), uSolids: createTexture(gl), uDye: createTexture(gl) };
    this.#programs = [createPrograms(gl, []), createPrograms(gl, ['DYED'])];
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribIPointer(0, 2, gl.UNSIGNED_INT, 0, 0);
    gl.enableVertexAttribArray(0);
  }

  /**
   * Has the driver start on the shaders that any water needs.
   * @param {Shot} shot
   */
  compile(shot) {
    const { interior, surface } = this.#programs[+shot.picture.dyed];
    if (!shot.options.night) interior.compile(shot);
    surface.compile(shot);
  }

  /**
   * Copies the picture's fields to their textures.
   * @param {Shot} shot
   */
  upload({ picture, textures }) {
    const gl = this.#gl;
    const { uField, uSolids, uDye } = this.#textures;
    textures.uField = uField;
    textures.uSolids = uSolids;
    textures.uDye = uDye;
    this.#uploadCells(uField, picture, picture.field);
    this.#uploadCells(uSolids, picture, picture.solids);
    if (picture.dyed) this.#uploadCells(uDye, picture, picture.dye);
    const { floats, blockCols, blockRows } = picture;
    gl.bindTexture(gl.TEXTURE_2D, this.#own.uBlocks);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB16F, blockCols, blockRows, 0, gl.RGB, gl.FLOAT, floats, picture.blocks / 4);
  }

  /** @param {Shot} shot */
  drawBody(shot) {
    const gl = this.#gl;
    const { picture, options } = shot;
    if (!picture.depth) return;
    const { interior, surface } = this.#programs[+picture.dyed];
    const vertices = 6 * picture.blockCols * picture.blockRows;
    if (!options.night) {
      // Nothing else has been drawn, so blending matters only to translucent water over the valley.
      if (!options.scenery || shot.palette.opaque) gl.disable(gl.BLEND);
      interior.use(shot, this.#own);
      gl.drawArrays(gl.TRIANGLES, 0, vertices);
      gl.enable(gl.BLEND);
    }
    surface.use(shot, this.#own);
    gl.drawArrays(gl.TRIANGLES, 0, vertices);
  }

  /** @param {Shot} shot */
  drawPoints(shot) {
    const gl = this.#gl;
    const { bytes, points, pointCount, dyed } = shot.picture;
    if (!pointCount) return;
    this.#programs[+dyed].points.use(shot);
    gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW, points, PICTURE_POINT_BYTES * pointCount);
    gl.drawArrays(gl.POINTS, 0, pointCount);
  }

  /**
   * @param {WebGLTexture} texture
   * @param {Shot['picture']} picture
   * @param {number} address of four bytes for each of its cells
   */
  #uploadCells(texture, { bytes, stride, rows }, address) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, stride, rows, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes, address);
  }
}
