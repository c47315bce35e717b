// Compiles each shader when it is first used in a style, and says why if the driver will not.
import { createUniformSetters } from 'twgl.js';
import { GLSL_CONSTANTS } from '../../solver/generated/layout.js';
import common from '../shaders/common.glsl';

/** @import { Shot } from '../scene/shot.js' */

/**
 * @typedef {object} Variant
 * @property {WebGLProgram} program
 * @property {ReturnType<typeof createUniformSetters>} [setters] once it is known to have linked
 * @property {Shot['palette']} [palette] the last that it was given
 * @property {number} [serial] of the last shot whose uniforms it was given
 */

/**
 * An error that says, in `reason`, why this browser cannot draw water.
 * @param {'noWebgl' | 'badShader'} reason
 * @param {string} message
 */
export const failure = (reason, message) => Object.assign(new Error(message), { reason });

/**
 * As twgl's function of this name, which makes an array of its arguments at each call.
 * @param {ReturnType<typeof createUniformSetters>} setters
 * @param {Record<string, any>} values
 */
function setUniforms(setters, values) {
  for (const name in values) setters[name]?.(values[name]);
}

/** A vertex shader and a fragment shader, in a variant for each style that they are used in. */
export class Program {
  #gl;
  #files;
  #macros;
  /** @type {Map<string, Variant>} */
  #variants = new Map();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {(shot: Shot) => string[][]} files of the vertex shader and of the fragment shader, each in order
   * @param {string[]} [macros] to define, beside those of the style
   */
  constructor(gl, files, macros = []) {
    this.#gl = gl;
    this.#files = files;
    this.#macros = macros;
  }

  /**
   * Has the driver start on the variant for a shot, if it has not, and does not wait for it.
   * @param {Shot} shot
   */
  compile(shot) {
    return this.#variants.get(shot.style) ?? this.#start(shot);
  }

  /**
   * Puts it to use, with the shot's uniforms and then any of its own.
   * @param {Shot} shot
   * @param {object} [uniforms]
   */
  use(shot, uniforms) {
    const variant = this.compile(shot);
    variant.setters ??= this.#finish(variant.program);
    const { setters } = variant;
    this.#gl.useProgram(variant.program);
    // A program keeps its uniforms, but shares its texture units with every other.
    if (variant.palette !== shot.palette) setUniforms(setters, shot.palette);
    if (variant.serial !== shot.serial) setUniforms(setters, shot.uniforms);
    variant.palette = shot.palette;
    variant.serial = shot.serial;
    setUniforms(setters, shot.textures);
    if (uniforms) setUniforms(setters, uniforms);
  }

  /** @param {Shot} shot */
  #start(shot) {
    const gl = this.#gl;
    const defines = [...shot.style.split(' '), ...this.#macros].map((macro) => `#define ${macro}`);
    const program = gl.createProgram();
    this.#files(shot).forEach((files, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return; // the context has just been lost
      gl.shaderSource(shader, ['#version 300 es', ...defines, GLSL_CONSTANTS, common, ...files].join('\n'));
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    gl.flush();
    /** @type {Variant} */
    const variant = { program, setters: undefined, palette: undefined, serial: undefined };
    this.#variants.set(shot.style, variant);
    return variant;
  }

  /** @param {WebGLProgram} program */
  #finish(program) {
    const gl = this.#gl;
    if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return createUniformSetters(gl, program);
    const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
    const log = [...logs, gl.getProgramInfoLog(program)].join('\n').trim();
    throw failure('badShader', log || 'the graphics driver rejected a shader');
  }
}
