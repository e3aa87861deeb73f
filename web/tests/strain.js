// The browser game under strain: large inputs, or with MINUTES set, random touches from every screen.
// docs/performance.md has the results.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Player, desktop, holdFrames, launch, phone, root, serve } from "./site.js";

const [site, browser] = [await serve(), await launch()];
const folder = mkdtempSync(`${tmpdir()}/deadweight-`);
const level = `${root}levels/1-cellar/7-skittles.toml`;
const replay = `${root}tests/game/samples/v1/played.dwr`;

async function arrive(options) {
  const context = await browser.newContext({ ...options, serviceWorkers: "block" });
  await context.addInitScript(holdFrames);
  // Storage works outside frames, so tasks are watched as well. The browser reports those over 50 ms.
  await context.addInitScript(() => {
    const note = (list) => list.getEntries().forEach((task) => (window.frameCosts ??= []).push(task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const player = await Player.arrive(context, site.url);
  await player.sees("title");
  return player;
}

function zipped(name, fill) {
  mkdirSync(`${folder}/${name}`);
  fill(`${folder}/${name}`);
  return execFileSync("zip", ["-qr", "-", "."], { cwd: `${folder}/${name}`, maxBuffer: 1 << 26 });
}

async function largeInputs() {
  const pack = zipped("pack", (top) => {
    for (let number = 0; number < 1000; number++) copyFileSync(level, `${top}/${number}-room.toml`);
  });
  const row = (y) => Array.from({ length: 512 }, (_, x) => (x === 3 && y === 6 ? "@" : y % 7 === 0 && (x + 5 * y) % 23 > 2 ? "#" : "."));
  const data = zipped("data", (top) => {
    ["friends", "levels"].forEach((name) => mkdirSync(`${top}/${name}`));
    writeFileSync(`${top}/deadweight-data.toml`, "version = 1");
    writeFileSync(`${top}/levels/warren.toml`, `map = '''\n${Array.from({ length: 512 }, (_, y) => row(y).join("")).join("\n")}'''`);
    for (let number = 0; number < 2000; number++) copyFileSync(replay, `${top}/friends/sent${number}.dwr`);
  });
  const turn = (number) => `turn\n${number % 90} right\n${(number % 90) + 20} jump\n120 left\n300 die\n`;
  writeFileSync(`${folder}/long.toml`, `map = '''\n${".".repeat(30).concat("\n").repeat(9)}@${".".repeat(29)}'''`);
  writeFileSync(`${folder}/long.txt`, `${Array.from({ length: 499 }, (_, number) => turn(number)).join("")}turn\n60 end`);
  try {
    execFileSync(`${root}target/debug/deadweight`, ["run", "long.toml", "--save", "long.dwr"], { cwd: folder });
  } catch (error) {
    // It exits 1, since the run clears nothing.
    if (error.status !== 1) throw error;
  }

  const player = await arrive(desktop);
  const time = async (what, act, screen) => {
    await player.page.evaluate(() => (window.frameCosts = []));
    const started = Date.now();
    await act();
    await player.sees(screen);
    const taken = Date.now() - started;
    await player.wait(20);
    const longest = await player.page.evaluate(() => Math.max(...window.frameCosts));
    console.log(`${what}: ${taken} ms, and at most ${longest.toFixed(0)} at a time`);
  };
  const drop = async (what, name, bytes, screen) => {
    await player.page.evaluate((text) => (window.bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))), bytes.toString("base64"));
    const act = () => player.page.evaluate((name) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([window.bytes], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, name);
    await time(what, act, screen);
  };
  const keys = (what, keys, screen) => time(what, () => player.press(keys), screen);
  await drop("open a pack of 1,000", "pack.zip", pack, "levels");
  await keys("leave it", "Escape", "title");
  await drop("open an export of 2,000 replays", "data.zip", data, "question");
  await time("import it", () => player.press("Enter").then(() => player.sees("waiting")), "question");
  await keys("leave", "Enter", "title");
  await keys("list 2,000 replays", "ArrowRight Enter", "replays");
  await keys("My levels, with a map of 512 x 512", "Escape ArrowLeft ArrowDown Enter", "my-levels");
  await keys("edit it", "Enter ArrowRight Enter", "editor");
  await time("a stroke", async () => {
    await player.page.mouse.move(200, 300);
    await player.page.mouse.down();
    for (let step = 1; step <= 10; step++) await player.page.mouse.move(200 + 70 * step, 300).then(() => player.wait(1));
    await player.page.mouse.up();
  }, "editor");
  await keys("undo", "Control+KeyZ", "editor");
  await keys("zoom right out", "Minus Minus", "editor");
  await drop("open a run of 500 turns", "long.dwr", readFileSync(`${folder}/long.dwr`), "viewer");
  await time("go to its end, and take over", () => player.press("End").then(() => player.wait(30)).then(() => player.press("KeyT")).then(() => player.settle()), "play");
  await keys("open the timeline", "KeyT", "timeline");
  await keys("remove a ghost", "ArrowUp ArrowUp Delete", "timeline");
}

async function randomTouches(minutes) {
  let seed = 1;
  const below = (limit) => ((seed = (seed * 48271) % 2147483647) % limit);
  const anywhere = () => [below(760) - 60, below(360)];
  const starts = [...[150, 190, 230, 270].flatMap((y) => [[256, y - 20], [384, y - 20]]), level, replay];
  const [seen, deadline] = [new Set(), Date.now() + minutes * 60_000];
  let actions = 0;
  for (let round = 0; Date.now() < deadline; round++) {
    const [player, start] = [await arrive(phone), starts[round % starts.length]];
    await (Array.isArray(start) ? player.tap(start) : player.drop(start.split("/").at(-1), readFileSync(start)));
    for (const end = Math.min(deadline, Date.now() + 20_000); Date.now() < end; actions++) {
      const [sort, finger] = [below(10), below(3)];
      if (sort < 5) await player.tap(sort < 2 ? [below(640), 320 + below(40)] : anywhere());
      else if (sort < 8) await player.finger(finger, anywhere());
      else for (const id of [0, 1, 2]) await player.finger(id);
      await player.wait(1 + below(6));
      seen.add(await player.screen());
      if (player.errors.length) throw new Error(`round ${round}, on ${await player.screen()}: ${player.errors}`);
    }
    await player.page.context().close();
  }
  console.log(`${actions} actions and no fault, on: ${[...seen].sort().join(" ")}`);
}

try {
  await (process.env.MINUTES ? randomTouches(Number(process.env.MINUTES)) : largeInputs());
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
