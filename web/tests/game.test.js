// The built site in a real browser. `tools/web-test` builds what this needs.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { Player, desktop, holdFrames, launch, phone, root, serve } from "./site.js";

const browser = await launch();
after(() => browser.close());

const firstSolution = readFileSync(`${root}levels/1-cellar/1-mind-the-step.txt`, "utf8");
const clears = (stored) => stored["progress.toml"]?.match(/^\[bests\./gm)?.length ?? 0;

/** Runs `body` with a site and a browser profile of its own. */
function scenario(name, options, body) {
  test(name, async () => {
    const site = await serve();
    const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
    await context.addInitScript(holdFrames);
    const elsewhere = [];
    context.on("request", (request) => request.url().includes(site.origin) || elsewhere.push(request.url()));
    const arrive = async (url = site.url) => {
      const player = await Player.arrive(context, url);
      await player.sees("title");
      return player;
    };
    try {
      await body({ site, context, arrive });
      assert.deepEqual(elsewhere, []);
    } finally {
      await context.close();
      site.close();
    }
  });
}

/** Opens a level that is cleared by walking right, and clears it. */
async function clearCorridor(player, length) {
  await player.drop("a.toml", `map = '@${".".repeat(length)}*'`);
  await player.sees("play");
  await player.page.keyboard.down("KeyD");
  await player.sees("results");
  await player.page.keyboard.up("KeyD");
}

function assertFirstLoadIsSmall(site) {
  const size = site.served.reduce((sum, file) => sum + file.gzipped(), 0);
  console.log(`before the title shows: ${size} bytes gzipped`);
  assert.ok(size <= 1_500_000);
}

// Its files are the largest of any language.
scenario("the browser's language is fetched, and no other", { ...desktop, locale: "zh-TW" }, async ({ site, arrive }) => {
  const player = await arrive();
  assertFirstLoadIsSmall(site);
  await player.drop("a.toml", "map = '@.*'");
  await player.until("Chinese", async () => /回合/.test(await player.page.title()));
  const fetched = site.served.map((file) => file.name).filter((name) => /text|font/.test(name));
  assert.deepEqual(fetched.map((name) => name.split("/").at(-1)), ["zh-Hant.zip"]);
});

scenario("a level is cleared by keys, and is still cleared after a reload", desktop, async ({ site, arrive }) => {
  const player = await arrive();
  assertFirstLoadIsSmall(site);

  await player.press("Enter");
  await player.sees("house");
  await player.press("Enter");
  await player.sees("scene");
  await player.settle();
  const { keyboard } = player.page;
  await keyboard.press("KeyS");
  const idle = () => Promise.all(["KeyA", "KeyD"].map((key) => keyboard.up(key)));
  await player.perform(firstSolution, {
    idle,
    left: () => idle().then(() => keyboard.down("KeyA")),
    right: () => idle().then(() => keyboard.down("KeyD")),
    jump: () => keyboard.down("Space"),
    release: () => keyboard.up("Space"),
  });
  await player.sees("results");
  await player.until("the save", async () => clears(await player.stored()) === 1);

  await player.page.reload();
  await player.sees("title");
  await player.press("Enter");
  await player.sees("house");
  await player.press("Enter");
  await player.settle();
  assert.match(await player.page.title(), /^Stepping Stone/);
});

const thumbs = { left: [-34, 327], right: [29, 327], jump: [674, 327], hands: [608, 327], die: [680, 237], pause: [680, 27], forward: [-40, 77] };

scenario("a level is cleared by two thumbs, walking and jumping at once", phone, async ({ site, arrive }) => {
  // The story's pictures come late, at the second try.
  let tries = 0;
  site.refuses = (name) => name.endsWith("sprites.zip") && tries++ === 0;
  const player = await arrive();
  await player.tap([256, 130]);
  await player.sees("house");
  await player.tap([320, 50]);
  await player.settle(() => player.tap([320, 100]));
  await player.finger(9, thumbs.forward).then(() => player.finger(9));
  await player.perform(firstSolution, {
    idle: () => player.finger(0),
    left: () => player.finger(0, thumbs.left),
    right: () => player.finger(0, thumbs.right),
    jump: () => player.finger(1, thumbs.jump),
    release: () => player.finger(1),
  });
  await player.sees("results");
  await player.until("the save", async () => clears(await player.stored()) === 1);
});

scenario("every solution and stored sample has the desktop's digest", desktop, async ({ site, arrive }) => {
  const { page } = await arrive();
  const program = site.url + site.served.find((file) => file.name.endsWith("deadweight.js")).name;
  const ask = (name, argument) => page.evaluate(async ([program, name, argument]) => (await import(program))[name](argument), [program, name, argument]);
  const scripts = readdirSync(`${root}levels`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(`${root}levels/${name}`).map((file) => `${root}levels/${name}/${file}`))
    .filter((file) => file.endsWith(".txt"));
  assert.ok(scripts.length >= 40);
  for (const script of scripts) {
    const slug = script.match(/\d+-([^/]+)\.txt$/)[1];
    const native = JSON.parse(execFileSync(`${root}target/debug/deadweight`, ["run", slug, script, "--json"]));
    assert.equal(await ask("digest_of_solution", slug), native.digest, slug);
  }
  for (const folder of readdirSync(`${root}tests/game/samples`).map((name) => `${root}tests/game/samples/${name}/`)) {
    for (const [, digest, name] of readFileSync(`${folder}digests.txt`, "utf8").matchAll(/^(\w+) (.+)$/gm)) {
      assert.equal(await ask("digest_of_replay", [...readFileSync(folder + name)]), digest, name);
    }
  }
});

scenario("the solver gives the desktop's answer", desktop, async ({ site, arrive }) => {
  const { page } = await arrive();
  const program = site.url + site.served.find((file) => file.name.endsWith("deadweight.js")).name;
  const native = execFileSync(`${root}target/debug/deadweight`, "solve leg-up --deaths 1 --bound 50000".split(" ")).toString();
  assert.equal(await page.evaluate(async (program) => (await import(program)).way_out("leg-up", 1, 50000), program), native.replace(/^#.*\n/, ""));
});

scenario("a room in each place is furnished and lit as on the desktop", desktop, async ({ arrive }) => {
  const player = await arrive();
  const folder = mkdtempSync(`${tmpdir()}/deadweight-`);
  after(() => rmSync(folder, { recursive: true }));
  // `run` exits with 1 for a level that is not cleared.
  const native = (line) => spawnSync(`${root}target/debug/deadweight`, line.split(" "), { cwd: folder });
  writeFileSync(`${folder}/keys.txt`, "turn\n0 jump\n9 end");
  for (const chapter of readdirSync(`${root}levels`).filter((name) => /^\d/.test(name))) {
    const slug = readdirSync(`${root}levels/${chapter}`)[0].match(/^\d+-(.+)\./)[1];
    native(`run ${slug} keys.txt --save ${slug}.dwr`);
    native(`render ${slug}.dwr -o ${slug}.png`);
    await player.drop("a.dwr", readFileSync(`${folder}/${slug}.dwr`));
    // A paused viewer has a banner below this.
    const isAlike = async () => (await player.press("Period End"), player.shows(readFileSync(`${folder}/${slug}.png`), 288));
    await player.until(`the desktop's ${slug}`, isAlike);
  }
});

scenario("two tabs lose none of each other's clears", desktop, async ({ arrive }) => {
  const players = [await arrive(), await arrive()];
  await Promise.all(players.map((player, index) => clearCorridor(player, 2 + index)));
  await clearCorridor(players[0], 5);
  await players[1].until("every save", async () => clears(await players[1].stored()) === 3);
});

scenario("a full store says so, the game goes on, and the clear is saved once there is room", desktop, async ({ context, arrive }) => {
  await context.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...what) {
      const request = put.apply(this, what);
      if (window.isFull) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  const player = await arrive();
  const objectsToLeaving = () => player.page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await player.page.evaluate(() => (window.isFull = true));
  await clearCorridor(player, 2);
  await player.until("the warning", objectsToLeaving);
  assert.equal(clears(await player.stored()), 0);
  await player.page.evaluate(() => (window.isFull = false));
  await player.until("the save", async () => clears(await player.stored()) === 1 && !(await objectsToLeaving()));
});

scenario("with storage blocked the game still plays, and its data can be exported and imported", desktop, async ({ site, context, arrive }) => {
  await context.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => { throw new DOMException("denied", "SecurityError"); } }));
  const player = await arrive();
  await clearCorridor(player, 2);
  await player.press("Escape ArrowRight ArrowUp ArrowUp Enter");
  await player.sees("my-data");
  let download;
  player.page.on("download", (started) => (download = started));
  await player.press("Enter");
  await player.until("the download", () => download);

  const other = await browser.newContext({ ...desktop, serviceWorkers: "block" });
  await other.addInitScript(holdFrames);
  const second = await Player.arrive(other, site.url);
  await second.sees("title");
  await clearCorridor(second, 3);
  const chooser = second.page.waitForEvent("filechooser");
  await second.press("Escape Control+KeyO");
  await (await chooser).setFiles(await download.path());
  await second.sees("question");
  await second.press("Enter");
  await second.until("both clears", async () => clears(await second.stored()) === 2);
  await other.close();
});

scenario("closing the tab keeps the open turn", desktop, async ({ arrive }) => {
  const player = await arrive();
  await player.press("Enter Enter");
  await player.settle();
  await player.press("KeyD KeyA");
  await player.page.reload();
  await player.sees("title");
  await player.press("Enter Enter");
  await player.sees("question");
});

scenario("speed does not follow the refresh rate, and a hidden tab pauses", desktop, async ({ arrive }) => {
  const player = await arrive();
  await player.press("Enter Enter");
  await player.settle();
  const clocks = [];
  for (const rate of [30, 60, 144]) {
    await player.page.keyboard.press("KeyR");
    await player.page.keyboard.press("KeyS");
    await player.wait(Math.round(1.05 * rate), 1000 / rate);
    clocks.push(await player.look(0, 340, 240, 20));
  }
  await player.wait(6);
  assert.deepEqual([new Set(clocks).size, clocks.includes(await player.look(0, 340, 240, 20))], [1, false]);
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await player.sees("pause");
});

scenario("in a frame it takes the keys, and they do not scroll the page", desktop, async ({ site, arrive }) => {
  const player = await arrive(`${site.origin}/frame.html`);
  await player.page.mouse.click(20, 20);
  await player.press("ArrowDown Space");
  await player.sees("my-levels");
  assert.equal(await player.page.evaluate(() => scrollY), 0);
});

scenario("a name is typed through an input method, and a level is pasted", desktop, async ({ arrive }) => {
  const player = await arrive();
  await player.press("ArrowRight ArrowDown Enter ArrowDown Enter");
  await player.sees("name");
  await player.devtools.send("Input.imeSetComposition", { text: "xiao", selectionStart: 4, selectionEnd: 4 });
  await player.devtools.send("Input.insertText", { text: "小烛" });
  await player.press("a b Backspace Enter");
  await player.until("the name", async () => (await player.stored())["settings.toml"] === 'name = "小烛a"\n');
  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "```toml\nname = 'Pasted'\nmap = '@.*'\n```");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await player.sees("play");
  assert.match(await player.page.title(), /^Pasted/);
});

scenario("a pack that is dropped is played to its end", desktop, async ({ arrive }) => {
  const player = await arrive();
  await player.drop("pack.zip", readFileSync(`${root}tests/game/samples/v2/pack.zip`));
  await player.sees("levels");
  for (const name of ["Loft", "Hall", "Stair"]) {
    await player.press("Enter");
    await player.settle();
    assert.match(await player.page.title(), new RegExp(`^${name}`));
    await player.page.keyboard.down("KeyD");
    await player.wait(80, 65);
    await player.sees("results");
    await player.page.keyboard.up("KeyD");
  }
  await player.press("Enter");
  await player.sees("pack-ending");
});

scenario("a link opens its level, and the code of the run plays on the desktop", { ...desktop, permissions: ["clipboard-read", "clipboard-write"] }, async ({ site, context }) => {
  const native = (...line) => execFileSync(`${root}target/debug/deadweight`, line).toString().trim();
  const code = native("share", `${root}tests/game/kinds/exit.toml`);
  const player = await Player.arrive(context, `${site.url}#${code.slice(0, 40)}%20${code.slice(40)}`);
  await player.settle();
  await player.page.keyboard.down("KeyD");
  await player.sees("results");
  await player.page.keyboard.up("KeyD");
  await player.press("ArrowRight ArrowRight ArrowRight ArrowRight Enter Enter");
  const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
  await player.until("the code", copied);
  assert.ok(JSON.parse(native("verify", await copied(), "--json")).cleared);

  await player.press("Escape Control+KeyV");
  await player.sees("question");
  await player.press("Enter");
  await player.sees("play");
});

scenario("a Tiled map is opened", desktop, async ({ arrive }) => {
  const player = await arrive();
  const kit = mkdtempSync(`${tmpdir()}/deadweight-`);
  execFileSync(`${root}target/debug/deadweight`, ["tiled", kit]);
  await player.drop("starter.tmx", readFileSync(`${kit}/starter.tmx`));
  rmSync(kit, { recursive: true });
  await player.settle();
  assert.match(await player.page.title(), /^My level/);
});

scenario("a gamepad works the menus, and sound starts at the first press", desktop, async ({ context, arrive }) => {
  await context.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ value: 0 })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      (window.heard ??= []).push(this.buffer.duration);
      start.call(this);
    };
  });
  const player = await arrive();
  await player.page.evaluate(() => (window.pad.axes[0] = 1));
  await player.wait(2);
  await player.page.evaluate(() => Object.assign(window.pad, { axes: [0, 0, 0, 0] }).buttons[0].value++);
  await player.sees("replays");
  await player.until("music and an effect", async () => {
    await player.press("ArrowDown");
    return player.page.evaluate(() => window.heard?.some((length) => length > 60) && window.heard.some((length) => length < 1));
  });
});

scenario("what cannot be loaded is named, and is loaded once it can be", desktop, async ({ site, context, arrive }) => {
  site.refuses = (name) => name.endsWith("program.bin");
  const stranded = await Player.arrive(context, site.url);
  await stranded.page.getByText(/could not be loaded.*404/).waitFor();

  site.refuses = (name) => name.includes("library");
  const player = await arrive();
  await player.press("ArrowRight Enter");
  await player.until("the message", () => player.page.getByText("places/library.zip: the server answered 404").isVisible());
  site.refuses = () => false;
  await player.sees("replays");
});

scenario("after one visit it plays offline, and a new version replaces the old", { ...desktop, serviceWorkers: "allow" }, async ({ site, arrive }) => {
  const player = await arrive();
  const caches = () => player.page.evaluate(async () => (navigator.serviceWorker.controller ? window.caches.keys() : []));
  await player.until("the cache", async () => (await caches()).length === 1);
  assert.deepEqual((await player.devtools.send("Page.getInstallabilityErrors")).installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  const old = (await caches())[0].split(" ").at(-1);

  site.refuses = () => true;
  await player.page.reload();
  await player.sees("title");
  await player.press("ArrowRight Enter");
  await player.sees("replays");

  site.refuses = (name) => name.startsWith(old);
  site.rename = (name) => name.replace("newer", old);
  site.rewrite = (bytes, name) => (/^(index.html|sw.js)$/.test(name) ? bytes.toString().replaceAll(old, "newer") : bytes);
  await player.page.reload();
  await player.sees("title");
  assert.match(await player.page.getAttribute("script", "src"), /^newer/);
  await player.until("the old cache to go", async () => (await caches()).map((name) => name.split(" ").at(-1)).join() === "newer");
});
