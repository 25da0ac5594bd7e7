// Starts the dashboard on a throwaway home, and Chromium on the dashboard.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { binary } from "../clients/support.js";

const browsers = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);
const executablePath = browsers.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export const skip = !executablePath && !process.env.MIYAGI_TEST_ALL && "Chromium is not on the PATH";

export async function serve(box, port = "0") {
  const server = spawn(binary, ["ui", "--port", port, "--no-open"], { env: box.env, cwd: box.project });
  const ended = once(server, "exit");
  box.clients.push({ close: () => (server.kill(), ended) });
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
  assert.match(String(address), /^http:/);
  return address;
}

// `problems` collects console errors, script errors, dialogs and requests to anywhere else.
// `visit` opens a page under the dashboard's root.
export async function browse(box, options = {}) {
  const address = await serve(box);
  const { origin } = new URL(address);
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath, args });
  box.clients.push(browser);
  const context = await browser.newContext({ baseURL: origin, viewport: { width: 1280, height: 860 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => (problems.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
  page.on("request", (request) => request.url().startsWith(origin) || problems.push(`request: ${request.url()}`));
  await page.goto(address);
  const root = page.url().slice(0, -1);
  return { page, problems, address, visit: (path) => page.goto(root + path) };
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  assert.ok(overflow <= 0, `${page.url()} scrolls sideways`);
}
