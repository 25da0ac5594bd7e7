// Times each page with 100,000 lessons and 100,000 events:
// MIYAGI_BINARY=target/release/miyagi node benches/dashboard.mjs
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "../tests/browser/support.js";
import { sandbox } from "../tests/clients/support.js";

const COUNT = 100_000;
const RUNS = 11;
const PATHS = [
  "/", "/tracks", "/review", "/library", "/insights", "/knowledge", "/lessons", "/lessons?search=layer+4242",
  "/lessons?search=layer", "/lessons?category=tag3&level=mid", "/lessons?sort=title&page=2000", "/lessons/lesson-7",
  "/settings", "/pulse",
];

const each = (make) => Array.from({ length: COUNT }, (_, n) => make(n, new Date(Date.now() - (COUNT - n) * 900_000).toISOString()));
const event = (n, at) => ({ at, day: at.slice(0, 10), kind: n % 3 ? "command" : "quiz", label: "ls", bin: `bin${n % 80}`, correct: n % 5 > 0, xpAwarded: 1 });
const lesson = (n, at) => ({
  id: `lesson-${n}`, timestamp: `${at.slice(0, 19)}Z`, topic_id: `topic${n % 200}`, categories: [`tag${n % 30}`],
  title: `About layer ${(n * 7919) % COUNT}`, level: ["junior", "mid", "senior"][n % 3], summary: "A later layer only hides a file.",
  body: "Each instruction makes a layer. ".repeat(12), project: `project${n % 20}`, repository: `example/${n % 20}`, branch: `branch${n % 50}`,
});

test("page times", async (t) => {
  const box = sandbox(t);
  mkdirSync(box.env.MIYAGI_HOME);
  writeFileSync(join(box.env.MIYAGI_HOME, "history.jsonl"), each(event).map((it) => `${JSON.stringify(it)}\n`).join(""));
  const { origin, port, searchParams } = new URL(await serve(box));
  const headers = { cookie: `miyagi_${port}=${searchParams.get("token")}` };
  const body = new FormData();
  body.set("file", new Blob([JSON.stringify(each(lesson))]), "lessons.json");
  assert.equal((await fetch(`${origin}/settings/import`, { method: "POST", body, headers, redirect: "manual" })).status, 303);
  for (const path of PATHS) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const response = await fetch(origin + path, { headers });
      await response.text();
      times.push(performance.now() - start);
      assert.equal(response.status, 200, path);
    }
    console.log(`| \`${path}\` | ${times.sort((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms |`);
  }
});
