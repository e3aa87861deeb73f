// What a frame costs the page's thread, in milliseconds. docs/performance.md has the results.

import { readFileSync } from "node:fs";
import { Player, desktop, holdFrames, launch, phone, root, serve } from "./site.js";

const [site, browser] = [await serve(), await launch()];

async function measure(player, what, act) {
  await player.page.evaluate(() => (window.frameCosts = []));
  await act();
  const costs = (await player.page.evaluate(() => window.frameCosts)).sort((one, other) => one - other);
  const at = (share) => costs[Math.floor(share * (costs.length - 1))].toFixed(1);
  console.log(`${what}: median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}, of ${costs.length}`);
}

for (const [device, options] of Object.entries({ desktop, phone })) {
  const context = await browser.newContext({ ...options, serviceWorkers: "block" });
  await context.addInitScript(holdFrames);
  const player = await Player.arrive(context, site.url);
  await player.sees("title");
  // At the pace of a real screen, so that the browser has its turn to show each.
  const play = async (frames) => {
    for (let frame = 0; frame < frames; frame++) await Promise.all([player.wait(1), player.page.waitForTimeout(16)]);
  };
  await player.drop("a.toml", readFileSync(`${root}levels/5-belfry/8-like-clockwork.toml`));
  for (let ghost = 0; ghost < 5; ghost++) {
    await player.settle();
    await player.press("KeyS");
    await player.wait(200);
    await player.press("KeyY");
    await player.wait(30);
  }
  await player.settle();
  await player.press("KeyS");
  if (options.hasTouch) await player.tap([120, 340]);
  await measure(player, `${device}, Like Clockwork with five ghosts`, () => play(200));
  if (!options.hasTouch) {
    await player.press("Escape ArrowDown ArrowLeft Enter ArrowDown ArrowDown Enter");
    await player.sees("editor");
    await player.page.mouse.move(600, 560);
    await player.page.mouse.down();
    await player.page.mouse.move(600, 20);
    await player.page.mouse.up();
    await measure(player, "checking a level with no way out", () => player.press("KeyK").then(() => player.sees("question")));
    await player.press("Escape Escape ArrowRight Enter ArrowDown Enter");
    await player.sees("play");
    await measure(player, "the crowd of 1,000", () => play(200));
  }
  await context.close();
}
await browser.close();
site.close();
