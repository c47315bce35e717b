// Every colour and light of a picture, as uniforms: from the look, the theme, the hour and the colours chosen.
import { mix, parseColour, premultiplied, rgb } from '../../lib/colours.js';
import { clamp } from '../../lib/numbers.js';
import { daylightAt, gradeAt, lightsAt } from './daylight.js';

/** @import { Colour } from '../../lib/colours.js' */
/** @import { Options, Scenery } from './options.js' */
/** @typedef {ReturnType<typeof createPalette>} Palette */

/** The water's colours where there is no hour to give them, for a light page and a dark one. */
const PLAIN = [
  { water: rgb(0x4fbccd), deep: rgb(0x154a8a), foam: rgb(0xd8f4f6) },
  { water: rgb(0x1f93b4), deep: rgb(0x122a63), foam: rgb(0xb5ecf5) },
];
/** Ink on paper, and for a dark page gold on indigo, as sutras were copied. */
const INKS = [
  { water: rgb(0xa9c1c0), deep: rgb(0x5f7c88), foam: rgb(0xf4efe2), paper: rgb(0xf4efe2), ink: rgb(0x14161c) },
  { water: rgb(0x2c4c70), deep: rgb(0x1a305c), foam: rgb(0x8fa0ac), paper: rgb(0x0d1322), ink: rgb(0xf0d9a0) },
];
/** With no scenery, light falls as on a late morning. */
const PLAIN_SKY = { hour: 9.5, moon: 0 };

/**
 * @param {Options} options
 * @param {Scenery} sky
 */
export function createPalette({ look, colors, dark, scenery }, { hour, moon: phase } = PLAIN_SKY) {
  const grade = gradeAt(hour, dark);
  const { sun, moon, light } = lightsAt(hour, phase);
  const inks = INKS[+dark];
  const usual = look === 'ink' ? inks : scenery ? grade : PLAIN[+dark];
  const choose = (/** @type {string | undefined} */ text, /** @type {Colour} */ otherwise) =>
    premultiplied(parseColour(text ?? '') ?? otherwise);
  const shallow = choose(colors.water, usual.water);
  const deep = choose(colors.deep, usual.deep);
  const foam = choose(colors.foam, usual.foam);

  // The outline is pale against a dark sky or page, and dark against a pale one.
  const day = scenery ? daylightAt(hour) : +!dark;
  const outline = dark || day < 0.2 ? mix(shallow, foam, 0.8) : mix(shallow, deep, scenery ? 0.8 : 0.35);
  const edge = parseColour(colors.surface ?? '');
  return {
    uShallow: shallow,
    uDeep: deep,
    uFoam: foam,
    uEdge: edge ? premultiplied(edge) : look === 'ink' ? inks.ink : outline,
    uPaper: inks.paper,
    uInk: inks.ink,
    uZenith: grade.zenith,
    uSky: grade.sky,
    uHorizon: grade.horizon,
    uGlow: grade.glow,
    uCloud: grade.cloud,
    uCloudShade: grade.cloudShade,
    uMist: grade.mist,
    uShade: grade.shade,
    uRock: grade.rock,
    uLeaf: grade.leaf,
    uSun: sun,
    uMoon: [...moon, phase],
    uLight: light,
    uSlant: 1.1 * (light[0] - 0.5),
    opaque: shallow[3] * deep[3] * foam[3] === 1,
    uHour: hour,
    uDay: day,
    /** How brightly the boat's burns, from 0 to 1. */
    lantern: clamp(1.8 - 2.6 * day, 0, 1),
    uDark: +dark,
  };
}
