import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { connect, eras, sandbox } from "./support.js";

const lesson = {
  id: "sqlite-wal",
  topic_id: "sqlite",
  categories: ["databases"],
  title: "Readers and writers under WAL",
  level: "mid",
  summary: "A write-ahead log lets reads go on during a write.",
  question: "How many connections can write to one SQLite database at a time?",
  choices: ["Exactly one", "One for each table", "Any number under WAL"],
  answer: "Exactly one",
  explanation: "The write lock covers the whole database, whatever the journal mode.",
};

for (const era of eras) {
  test(`${era}: from onboarding, through a cue and a lesson, to a graded review`, async (t) => {
    const box = sandbox(t);
    const clock = join(box.root, "clock");
    box.env.MIYAGI_CLOCK = clock;
    writeFileSync(clock, "2027-03-01T09:00:00Z");
    const stop = () => box.run(["stop-hook"], JSON.stringify({ session_id: "one" }));

    const first = await connect(era, box);
    assert.ok((await first.call("get_briefing")).onboarding.needs_onboarding);
    await first.call("complete_onboarding", { topics: { sqlite: 5, git: 2 } });
    await first.call("update_settings", { key: "nudge_every", value: "2" });
    assert.equal(stop(), "");
    assert.match(JSON.parse(stop()).hookSpecificOutput.additionalContext, /log_lesson/);
    assert.equal((await first.call("log_lesson", lesson)).id, lesson.id);
    assert.equal(await first.call("submit_feedback", { lesson_id: lesson.id, feedback: "dont_know" }), "true");
    await first.client.close();

    writeFileSync(clock, "2027-03-02T09:00:00Z");
    const { call } = await connect(era, box);
    const confidence = async () => (await call("get_profile")).knowledge.find(({ topic }) => topic === "sqlite").confidence;
    assert.equal(await confidence(), 4);
    const { asked } = await call("review_due_items");
    assert.equal(asked[0].question, lesson.question);
    const graded = await call("verify_quiz_answer", { quiz_id: asked[0].quiz_id, answer: lesson.answer });
    assert.deepEqual([graded.correct, graded.xp_awarded, graded.player.day_streak], [true, 30, 1]);
    assert.ok((await confidence()) >= 4);
    assert.equal((await call("review_due_items")).due_total, 0);
  });
}
