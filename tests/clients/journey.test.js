import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { connect, eras, sandbox } from "./support.js";

const TRACK = "Command Line Basics";

const stepsOf = (box) => JSON.parse(box.run(["list", "tracks", "--json"])).find((track) => track.name === TRACK).steps;

// What the learner does in their own terminal, with a step that a client cannot run.
const inTerminal = (box, { command, keys }) => box.run(["dojo"], `${command}  # keys: ${keys}\n`);

// Walks the track from step 1, and returns what each checkpoint paid.
async function walk(box, call, solve) {
  const [paid, steps] = [[], stepsOf(box)];
  for (let index = 1; ; index++) {
    const step = await call("get_next_roadmap_command");
    assert.equal(step.roadmap_name, TRACK);
    if (step.finished) return paid;
    assert.equal(step.step_index, index);
    if (step.card.includes("needs your own terminal")) {
      inTerminal(box, steps[index - 1]);
      continue;
    }
    const command = step.command || (await solve(step));
    const ran = await call("run_teaching_command", { command });
    assert.ok(ran.executed, ran.card);
    if (step.criterion) {
      assert.ok(ran.checkpoint.passed && ran.checkpoint.first_pass, ran.card);
      paid.push({ hidden: !step.command, xp: ran.checkpoint.xp_awarded });
    }
    await call("verify_quiz_answer", { quiz_id: ran.quiz_id, answer: "A" });
  }
}

for (const era of eras) {
  test(`${era}: the track is walked with only what the tools return, and survives a restart`, async (t) => {
    const box = sandbox(t);
    const first = await connect(era, box);
    await first.call("quick_config", { mode: "drill", voice_enabled: "false" });
    const paid = await walk(box, first.call, async () => {
      const hints = [];
      for (let n = 0; n < 3; n++) hints.push((await first.call("get_next_roadmap_command", { hint: true })).command);
      assert.deepEqual(hints.slice(0, 2), ["", ""]);
      return hints[2];
    });
    assert.ok(paid.length >= 15);
    for (const { hidden, xp } of paid) assert.ok(hidden ? xp < 30 : xp === 30, `paid ${xp}`);
    assert.deepEqual(readdirSync(box.project), []);
    const before = await first.call("get_user_stats");
    assert.ok(before.lifetime.quizzes >= 15);
    await first.client.close();

    const after = await (await connect(era, box)).call("get_user_stats");
    assert.deepEqual([after.player, after.roadmap, after.lifetime], [before.player, before.roadmap, before.lifetime]);
  });

  test(`${era}: unaided, every checkpoint pays 30 XP exactly once`, async (t) => {
    const box = sandbox(t);
    const steps = stepsOf(box);
    const { call } = await connect(era, box);
    await call("quick_config", { mode: "focus" });
    let earned = 0;
    for (const first of [true, false]) {
      await call("set_active_roadmap", { category: "absolute beginners", roadmap_name: TRACK, step_index: 1 });
      for (const step of steps) {
        await call("get_next_roadmap_command");
        if (step.keys) {
          inTerminal(box, step);
          earned += first && step.checkpoint ? 30 : 0;
          continue;
        }
        const ran = await call("run_teaching_command", { command: step.command });
        assert.equal(ran.xp_awarded, first && step.checkpoint ? 30 : 0, ran.card);
        assert.equal(ran.checkpoint?.passed, step.checkpoint ? true : undefined, ran.card);
        earned += ran.xp_awarded;
      }
    }
    assert.equal((await call("get_user_stats")).player.xp, earned);
  });

  test(`${era}: only a human who types RUN confirms`, async (t) => {
    const box = sandbox(t);
    const folder = join(box.project, "scratch");
    mkdirSync(folder);
    const answers = [{ action: "decline" }, { action: "accept", content: { confirm: "yes" } }, { action: "accept", content: { confirm: " run " } }];
    const { call } = await connect(era, box, async () => answers.shift());
    for (const confirmed of [false, false, true]) {
      const ran = await call("run_teaching_command", { command: "rm -r scratch", confirm_dangerous: true });
      assert.equal(ran.confirmed_by, confirmed ? "human" : null);
      assert.equal(existsSync(folder), !confirmed);
    }
  });

  test(`${era}: every resource, prompt and remaining tool answers in its declared shape`, async (t) => {
    const { client, call } = await connect(era, sandbox(t));
    for (const { uri } of (await client.listResources()).resources) {
      assert.equal((await client.readResource({ uri })).contents[0].uri, uri);
    }
    for (const { name } of (await client.listPrompts()).prompts) {
      assert.equal((await client.getPrompt({ name, arguments: {} })).messages[0].role, "user");
    }
    const { completion } = await client.complete({ ref: { type: "ref/prompt", name: "drill" }, argument: { name: "roadmap", value: "comm" } });
    assert.deepEqual(completion.values, [TRACK]);
    const calls = {
      list_roadmaps: {},
      verify_step: {},
      review_due_items: {},
      export_roadmap_notes: {},
      explain_command: { command: "ls -la | grep -v '^d' > files.txt" },
      diagnose_error: { command: "cat notes", stderr: "cat: notes: No such file or directory" },
    };
    for (const [name, args] of Object.entries(calls)) assert.ok((await call(name, args)).card);
  });
}
