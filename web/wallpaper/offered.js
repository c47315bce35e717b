import { NAMES, SETTINGS } from '../settings/table.js';

/** The settings of a wallpaper. Its host stores them all, so those that must never be stored are left out. */
export const OFFERED = NAMES.filter((name) => !SETTINGS[name].fleeting);
