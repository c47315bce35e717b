// The two places where the solver is timed.
/** @import { Plan } from './solver.js' */
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../chromium.js';
import { print } from '../figures.js';
import { serve } from '../server.js';
import { root } from '../shell.js';
import { ISOLATED } from '../site.js';
import { runSection } from './solver.js';

/** @param {Plan} plan */
export async function inNode(plan) {
  console.log(`\n${plan.section}, in Node ${process.versions.node}`);
  await runSection(plan, print);
}

/** @param {Plan} plan */
export async function inChromium(plan) {
  const browser = await launchChromium();
  const site = await serve(root, { headers: ISOLATED, files: { '/': '<!doctype html>' } });
  const servers = [site];
  try {
    console.log(`\n${plan.section}, in Chromium ${browser.version()}`);
    /** @type {Plan['modules']} */
    const modules = {};
    for (const [name, url] of Object.entries(plan.modules)) {
      const path = fileURLToPath(url);
      if (path.startsWith(root)) {
        modules[name] = `/${path.slice(root.length)}`;
      } else {
        const server = await serve(dirname(path), { headers: { 'access-control-allow-origin': site.url } });
        servers.push(server);
        modules[name] = `${server.url}/${basename(path)}`;
      }
    }
    const page = await browser.newPage();
    await page.exposeFunction('report', print);
    await page.goto(site.url);
    await page.evaluate(
      `import('/tools/bench/solver.js').then((bench) => bench.runSection(${JSON.stringify({ ...plan, modules })}, report))`,
    );
  } finally {
    for (const server of servers) server.close();
    await browser.close();
  }
}
