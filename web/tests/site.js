// A plain file server for target/web/, and a player in headless Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));
const folder = "/some/sub/folder/";
const types = { ".html": "text/html", ".js": "text/javascript" };

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** A test may set `rename`, `rewrite` and `refuses` to change what is served. */
export async function serve() {
  const site = { served: [], refuses: () => false, rename: (name) => name, rewrite: (bytes) => bytes };
  const server = createServer((request, response) => {
    const name = request.url.slice(folder.length).split("?")[0] || "index.html";
    try {
      if (request.url === "/frame.html") {
        response.setHeader("Content-Type", "text/html");
        return response.end(`<body style="margin:0;height:300vh"><iframe src="${folder}" width="960" height="540" style="border:0">`);
      }
      if (!request.url.startsWith(folder) || site.refuses(name)) throw new Error("refused");
      const bytes = site.rewrite(readFileSync(`${root}target/web/${site.rename(name)}`), name);
      site.served.push({ name, gzipped: () => gzipSync(bytes).length });
      response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = site.origin + folder;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Frames come only when a test asks for them, so that it can press keys at exact ticks. */
export function holdFrames() {
  let waiting = [];
  let now = performance.now();
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count, each = 1000 / 60 + 1e-6) => {
    for (let frame = 0; frame < count; frame++) {
      const due = waiting;
      waiting = [];
      now = due.length ? now + each : performance.now();
      const started = performance.now();
      due.forEach((callback) => callback(now));
      (window.frameCosts ??= []).push(performance.now() - started);
      await new Promise((next) => scheduler.postTask(next));
    }
  };
}

export class Player {
  /** `context` must hold its frames. */
  static async arrive(context, url) {
    const player = new Player();
    player.page = await context.newPage();
    player.errors = [];
    player.page.on("pageerror", (error) => player.errors.push(error));
    player.devtools = await context.newCDPSession(player.page);
    player.fingers = new Map();
    await player.page.goto(url);
    player.frame = player.page.frames().at(-1);
    return player;
  }

  wait(frames, each) {
    return this.frame.evaluate(([frames, each]) => window.runFrames(frames, each), [frames, each]);
  }

  async until(what, holds) {
    for (const deadline = Date.now() + 60_000; !(await holds()); await this.wait(1)) {
      if (Date.now() > deadline) throw new Error(`${what} never came; the screen is ${await this.screen()} ${this.errors}`);
    }
  }

  screen() {
    return this.frame.getAttribute("#picture", "data-screen");
  }

  sees(screen) {
    return this.until(screen, async () => (await this.screen()) === screen);
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.wait(1);
    }
  }

  /** From the picture's pixels to the page's, for a picture that is centred and as large as fits. */
  place([x, y]) {
    const { width, height } = this.page.viewportSize();
    const scale = Math.min(width / 640, height / 360);
    return { x: width / 2 + (x - 320) * scale, y: height / 2 + (y - 180) * scale };
  }

  /** Puts a finger down or moves it; with no place, lifts it. */
  async finger(id, at) {
    const point = at ? { id, ...this.place(at) } : this.fingers.get(id);
    if (!point) return;
    const type = !at ? "touchEnd" : this.fingers.has(id) ? "touchMove" : "touchStart";
    if (at) this.fingers.set(id, point);
    else this.fingers.delete(id);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [...this.fingers.values()] : [point] });
  }

  async tap(at) {
    await this.finger(9, at);
    await this.finger(9);
    await this.wait(1);
  }

  /** Puts away any scenes and cards, by `dismiss`, until a turn is waiting to begin. */
  async settle(dismiss = () => this.press("Space")) {
    await this.until("the level", async () => ["play", "card", "scene"].includes(await this.screen()));
    const isCovered = async () => {
      await this.wait(25);
      // Until then the page still names the screen before.
      await this.until("the end of loading", () => this.frame.evaluate(() => document.getElementById("status").hidden));
      await this.wait(1);
      return ["card", "scene"].includes(await this.screen());
    };
    while (await isCovered()) await dismiss();
  }

  /** Does each line of a one-turn script at its tick, by the function of that name in `actions`. */
  async perform(script, actions) {
    let now = 0;
    for (const [, tick, action] of script.matchAll(/^(\d+) (\w+)/gm)) {
      await this.wait(tick - now);
      now = tick;
      await actions[action]();
    }
  }

  /** The files in the browser's storage, as text. */
  stored() {
    return this.frame.evaluate(async () => {
      const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const files = (await answer(indexedDB.open("deadweight"))).transaction("files").objectStore("files");
      const [names, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(answer));
      return Object.fromEntries(names.map((name, index) => [name, contents[index].length ? new TextDecoder().decode(contents[index]) : ""]));
    });
  }

  async drop(name, bytes) {
    await this.frame.evaluate(([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, [name, [...Buffer.from(bytes)]]);
  }

  /** Whether so many rows at the top of the picture are exactly those of `png`. */
  shows(png, rows) {
    return this.frame.evaluate(async ([bytes, rows]) => {
      const wanted = new OffscreenCanvas(640, rows).getContext("2d");
      wanted.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [one, other] = [wanted, document.getElementById("picture").getContext("2d")].map((canvas) => canvas.getImageData(0, 0, 640, rows).data);
      return one.every((byte, index) => byte === other[index]);
    }, [[...png], rows]);
  }

  /** A hash of a part of the picture. */
  look(x, y, width, height) {
    return this.frame.evaluate((part) => {
      const canvas = document.getElementById("picture");
      const pixels = canvas.getContext("2d").getImageData(...part.map((side) => (side * canvas.width) / 640)).data;
      return pixels.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
    }, [x, y, width, height]);
  }
}
