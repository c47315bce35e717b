/** The lab: joins the state, the page's parts and the worker that runs the tanks. */
import { workOffline } from '../site/offline.js';
import { byId, named } from './dom.js';
import { mountGuide } from './guide.js';
import { mountHeader } from './header.js';
import { mountLegend } from './legend.js';
import { mountMethods } from './methods.js';
import { Notices } from './notices.js';
import { mountPlots } from './plots.js';
import { Runner } from './runner.js';
import { Stirring } from './stirring.js';
import { Store } from './store.js';
import { mountTanks } from './tanks.js';
import { followTheme } from './theme.js';
import { mountToolbar } from './toolbar.js';

const store = new Store();
const palette = followTheme(store);
const notices = new Notices(store);
const stirring = new Stirring(() => runner.refresh());
const tanks = mountTanks(store, stirring, () => runner.refresh());

/** @type {Runner} */
const runner = new Runner(
  /** @type {HTMLScriptElement} */ (byId('worker')).src,
  () => ({ setup: store.state, paused: store.state.paused, stir: stirring.take(), view: { ...tanks.size(), palette } }),
  (frame) => {
    tanks.show(frame.tanks.map((tank) => tank.picture));
    showTime(frame.time);
    plot(frame);
    if (store.defaults) return;
    store.defaults = frame.defaults;
    store.notify();
  },
  (reason) => notices.say('worker', () => `${store.words.failed} ${reason}`),
);

const showTime = mountToolbar(store, runner, () => stirring.push());
const plot = mountPlots(store, palette);
mountHeader(store, notices);
mountLegend(store);
mountMethods(store, notices);
mountGuide(store, () => runner.restart());
named(store, byId('bench'), (words) => words.tanks);

// A new scene or grid starts again; any other change reaches the water as it runs.
let running = store.state;
store.bind(() => {
  const { scene, grid } = running;
  running = store.state;
  if (running.scene === scene && running.grid === grid) runner.refresh();
  else runner.restart();
});
workOffline();
