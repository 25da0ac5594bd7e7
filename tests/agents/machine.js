// A throwaway home with one client and miyagi in it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { CLIENTS } from "./clients.js";
import { Model } from "./model.js";

assert.ok(process.env.AGENTS && Object.keys(networkInterfaces()).join() === "lo", "Start this with tests/agents/run.");

const PATIENCE_MS = 45_000;

export async function machine(t, name) {
  const client = CLIENTS[name];
  const root = mkdtempSync(join(tmpdir(), "miyagi-"));
  const [home, bin, project] = ["home", "bin", "project"].map((folder) => join(root, folder));
  const write = (path, content) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  };
  const model = new Model();
  const url = await model.listen();
  [bin, project].forEach((folder) => mkdirSync(folder));
  const programs = { node: process.execPath, miyagi: process.env.MIYAGI_BINARY, [name]: join(process.env.AGENTS, name) };
  Object.entries(programs).forEach(([program, path]) => symlinkSync(path, join(bin, program)));
  Object.entries(client.files(url, project)).forEach(([path, content]) => write(join(home, path), content));
  const env = {
    HOME: home, MIYAGI_HOME: join(root, "data"), PATH: `${bin}:${process.env.PATH}`, SHELL: "/bin/bash", LANG: "C.UTF-8",
    TERM: "xterm-256color", SSH_AUTH_SOCK: join(root, "agent"), ...client.env(url),
  };

  async function run(program, ...words) {
    const running = promisify(execFile)(program, words, { env, cwd: project, timeout: PATIENCE_MS });
    running.child.stdin.end();
    const { stdout, stderr } = await running;
    return stdout + stderr;
  }
  const tmux = (...words) => run("tmux", "-S", join(root, "tmux"), ...words);
  const shown = () => tmux("capture-pane", "-p");
  async function until(pattern) {
    for (const start = Date.now(); ; await sleep(200)) {
      const screen = await shown();
      if (pattern.test(screen)) return screen;
      assert.ok(Date.now() - start < PATIENCE_MS, `${pattern} never showed:\n${screen}`);
    }
  }
  async function type(text) {
    await tmux("send-keys", "-l", text);
    await until(new RegExp(text));
    // An Enter that follows at once is taken for part of a paste.
    await sleep(500);
    await tmux("send-keys", "Enter");
  }
  t.after(async () => {
    await tmux("kill-server").catch(() => {});
    model.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });
  await run("git", "init", "-q");

  return {
    client, model, home, project, run, write, tmux, until, type,
    data: (file) => readFileSync(join(env.MIYAGI_HOME, file), "utf8"),
    // One headless turn. Gives what the client printed.
    async ask(...script) {
      model.follow(...script);
      const printed = await run(name, ...client.headless, ...(script.length ? client.allowing : []));
      assert.deepEqual(model.script, [], printed);
      return printed;
    },
    // The client's own screen, 80 columns wide.
    async open() {
      await tmux("new-session", "-d", "-x", "80", "-y", "50", name, ...client.allowing);
      await until(client.screen.ready);
    },
  };
}
