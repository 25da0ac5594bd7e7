import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { CLIENTS } from "./clients.js";
import { machine } from "./machine.js";

const LOOKS_BROKEN = /hook (error|reported|failed)|blocked by hook|execution blocked|conflict/i;
const OFFER = "has no profile of this user";
const CUE = "has room for one lesson";
const times = (text, part) => text.split(part).length - 1;
const command = (line, more) => ["run_teaching_command", { command: line, practice: false, ...more }];

async function tutoring({ client, ask, model, data }) {
  const printed = await ask(
    ["quick_config", { mode: "drill" }],
    ["set_active_roadmap", { roadmap_name: "command line", step_index: 2, step: 9 }],
    ["run_teaching_command", { command: "ls" }],
    ["verify_quiz_answer", (heard) => ({ answer: "A", quiz_id: heard.match(/`quiz_id: \\*"([^"\\]+)/)?.[1] })],
    command("echo agent=${SSH_AUTH_SOCK##*/}"),
  );
  assert.deepEqual(Object.keys(JSON.parse(data("profile.json")).verified), ["Command Line Basics#look-around"]);
  assert.match(data("history.jsonl"), /"kind":"quiz"/);
  for (const part of ["Checkpoint passed", "`quiz_id: ", "has no argument `step`"]) assert.ok(model.heard.includes(part), part);
  assert.equal(model.heard.includes("agent=agent"), !client.hidesAgent);
  assert.ok(!model.heard.includes(OFFER), "nobody is there to take up an offer");
  assert.doesNotMatch(printed, LOOKS_BROKEN);
}

async function confirmingByFlag({ ask, model, project, write }) {
  write(join(project, "junk/file"), "mine");
  await ask(command("rm -r junk", { confirm_dangerous: true }));
  assert.ok(existsSync(join(project, "junk")));
  await ask(command("rm -r junk"), command("rm -r junk", { confirm_dangerous: true }));
  assert.ok(!existsSync(join(project, "junk")) && model.heard.includes("A copy was kept"));
}

async function onScreen({ client, model, project, write, open, type, until, tmux }, name) {
  await open();
  if (name === "codex") {
    await until(/Trust all/);
    await tmux("send-keys", "2", "Enter");
    await until(/Ask Codex/);
  }
  let turn = model.turns + 1;
  await type("Hello there");
  assert.doesNotMatch(await until(new RegExp(`Turn ${turn} is over`)), LOOKS_BROKEN);
  assert.equal(times(model.heard, OFFER), 1);
  if (client.asks) {
    write(join(project, "junk/file"), "mine");
    const line = `true ${"one two three ".repeat(6)}&& rm -r junk`;
    model.follow(command(line));
    turn = model.turns + 1;
    await type("Tidy up");
    const dialog = (await until(/Type RUN/)).split(/Tidy up/).at(-1);
    assert.match(dialog, /&& rm -r junk *\n.*Loses 1 file \(4 bytes\): junk\/file/, dialog);
    assert.doesNotMatch(dialog, /more lines/);
    assert.ok(existsSync(join(project, "junk")));
    await type("run");
    if (name === "claude") await tmux("send-keys", "Enter");
    await until(new RegExp(`Turn ${turn} is over`));
    assert.ok(!existsSync(join(project, "junk")) && model.heard.includes("A human confirmed it"));
  }
  await tmux("kill-server");
}

async function coaching({ client, ask, model, data }) {
  await ask(
    ["complete_onboarding", { topics: { git: 3 } }],
    ["get_briefing", {}],
    ["write_notebook", (heard) => ({ notes: "# Notes\n", version: heard.match(/notebook_version\W+([0-9a-f]{16})/)?.[1] })],
    ["update_settings", { key: "nudge_every", value: "0" }],
  );
  assert.equal(data("learning-state.md"), "# Notes\n");
  if (!client.screen) return;
  const lesson = { id: "a", topic_id: "git", categories: [], title: "Stashing", level: "junior", summary: "Put work aside." };
  const printed = await ask(["log_lesson", lesson]);
  assert.equal(times(model.heard, CUE), 1, "a lesson that is given ahead needs no second cue");
  assert.doesNotMatch(printed, LOOKS_BROKEN);
}

async function ignoredCue({ ask, model, run }) {
  await run("miyagi", "coach", "delete", "a");
  const before = model.turns;
  await ask();
  assert.deepEqual([model.turns - before, times(model.heard, CUE)], [2, 2], "once ahead, and once at the stop");
}

async function debriefing({ client, ask, model, data, run }) {
  const line = "printf 'fig\\nfig\\n' | ACME_TOKEN=opensesame sort | uniq -c | sort -rn";
  const printed = await ask(["shell", line]);
  assert.match(model.heard, /2 fig/, "the client ran the line itself");
  assert.doesNotMatch(printed, LOOKS_BROKEN);
  await ask(["debrief", {}]);
  if (!client.screen) return assert.match(model.heard, /No command of a coding agent has been noted/);
  const masked = line.replace("opensesame", "***");
  assert.deepEqual(JSON.parse(data("work/agent.json")).map((ran) => ran.line), [masked]);
  assert.ok(model.heard.includes("miyagi drill rank-by-frequency") && !model.heard.includes("opensesame"));
  assert.equal(JSON.parse(await run("miyagi", "debrief", "--json")).commands[0].command, masked);
}

describe("miyagi in", { concurrency: 2 }, () => {
  for (const [name, { asks, screen }] of Object.entries(CLIENTS)) {
    test(name, { concurrency: 1 }, async (t) => {
      const it = await machine(t, name);
      await t.test("setup", async () => {
        await it.run("miyagi", "setup", name, "--coach");
        assert.match(await it.run(name, "mcp", "list"), name === "codex" ? /miyagi .*enabled/ : /miyagi.*connected/i);
      });
      await t.test("a step and a question", () => tutoring(it));
      if (!asks) await t.test("a confirmation by flag", () => confirmingByFlag(it));
      if (screen) await t.test(`the first turn${asks ? " and a confirmation" : ""}, on screen`, () => onScreen(it, name));
      await t.test("a debrief", () => debriefing(it));
      await t.test("the coach", () => coaching(it));
      if (screen) await t.test("a cue that the model ignores", () => ignoredCue(it));
      await t.test("removal", async () => {
        await it.run("miyagi", "setup", name, "--remove");
        assert.doesNotMatch(await it.run(name, "mcp", "list"), /miyagi[: ]/);
        await it.ask();
        assert.ok(!it.model.heard.includes(CUE) && !it.model.heard.includes("miyagi-coach"));
      });
    });
  }
});
