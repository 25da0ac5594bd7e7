// An invented learner, some months in. The clock is pinned, so the home is the same on every run.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { connect } from "../clients/support.js";

const NOW = Date.parse("2026-06-18T17:30:00Z");
const DAY = 86_400_000;
const COMMANDS = ["git", "ls", "grep", "find", "sed", "tar", "curl", "chmod"];
const LESSONS = [
  ["Keep secrets out of image layers", "docker", "mid"],
  ["Why a rebase changes commit ids", "git", "junior"],
  ["Index the columns that you filter by", "postgresql", "mid"],
  ["Narrow a union before you use it", "typescript", "junior"],
  ["Order a Dockerfile for its cache", "docker", "senior"],
  ["Test behaviour, and not the wiring", "testing", "mid"],
];
const BODY = `Each instruction in a Dockerfile makes a layer, and a later \`rm\` only hides a file: the earlier layer still holds it.

## What to do

Mount the secret for the one step that needs it.

\`\`\`dockerfile
RUN --mount=type=secret,id=npmrc,target=/root/.npmrc npm ci
\`\`\`

- The mount is **never written** to a layer.
- \`docker history\` shows no trace of its value.`;

const ago = (days) => new Date(NOW - days * DAY).toISOString();

export const lesson = (id, changes = {}) => ({
  id, topic_id: "docker", categories: ["security"], title: id, level: "mid", body: BODY,
  summary: "A file that is deleted in a later layer can still be read from the image.",
  task_context: "Installing private packages in CI", project: "shop", repository: "example/shop", branch: "main",
  repository_platform: "github", commit_hash: "9fceb02d0ae598e95dc970b74767f19372d61af8", folder: "/srv/shop", ...changes,
});

function history() {
  const events = [];
  for (let back = 140; back >= 0; back--) {
    const at = ago(back);
    const count = back > 5 && (back * 7) % 11 < 2 + back / 30 ? 0 : 1 + ((back * back + 9) % 17);
    for (let n = 0; n < count; n++) {
      const common = { at, day: at.slice(0, 10), bin: COMMANDS[n % 8], label: COMMANDS[n % 8], xpAwarded: 2 };
      events.push({ ...common, kind: "command", detail: "executed successfully (exit 0, 4ms)" });
      if (n % 3 < 2) events.push({ ...common, kind: n % 3 ? "review" : "quiz", correct: (back + n) % (n % 3 ? 7 : 3) > 0 });
    }
  }
  return events.map((event) => `${JSON.stringify(event)}\n`).join("");
}

function profile(box) {
  const track = JSON.parse(box.run(["list", "tracks", "--json"])).find(({ name }) => name === "Git and GitHub");
  const questions = JSON.parse(box.run(["list", "questions", "--json"])).filter(({ kind }) => kind === "choice");
  const queued = (kind, ref, label, days) => ({ id: `${kind}:${ref}`, kind, ref, label, box: 1, dueAt: ago(days), reps: 1, lapses: 0 });
  const tries = (n) => ({ attempts: 2 * (7 - n) ** 2 + 2, successes: 2 * (7 - n) ** 2 + 2 - ((n * 5) % 7) * (n < 6), quizAttempts: 0, quizCorrect: 0 });
  return {
    version: 3,
    player: { xp: 1864, quizStreak: 4, bestStreak: 11, badges: [] },
    settings: { skillLevel: "Mid", voiceEnabled: false, wordsPerMinute: 180, mode: "drill" },
    roadmap: { category: "Skill Based", roadmap_name: track.name, current_topic: "", step_index: 8, total_steps: track.steps.length },
    streak: { lastActiveDay: ago(0).slice(0, 10), dayStreak: 6, bestDayStreak: 9, totalDays: 88 },
    mastery: Object.fromEntries(COMMANDS.map((bin, n) => [bin, tries(n)])),
    review: [queued("command", "grep", "grep -n tea menu.txt", 1), ...questions.slice(0, 24).map(({ id }, n) => queued("quiz", id, id, n ? -((n * n) % 13) - 0.2 : 2))],
    verified: Object.fromEntries(track.steps.slice(0, 7).map(({ id }) => [`${track.name}#${id}`, ago(3)])),
  };
}

// Gives a function that calls an MCP tool on the same home.
export async function seed(box) {
  const home = box.env.MIYAGI_HOME;
  mkdirSync(home);
  writeFileSync(join(home, "history.jsonl"), history());
  writeFileSync(join(home, "profile.json"), JSON.stringify(profile(box)));
  writeFileSync(join(home, "learning-state.md"), "# Learning state\n\n## Recommended focus\n\n- Query plans\n- Image size\n");
  Object.assign(box.env, { MIYAGI_CLOCK: join(box.root, "clock"), TZ: "UTC" });
  const goBack = (days) => writeFileSync(box.env.MIYAGI_CLOCK, ago(days));
  goBack(90);
  const { call } = await connect("legacy", box);
  const topics = { docker: 4, git: 6, postgresql: 3, typescript: 7, testing: 5, networking: 2 };
  await call("complete_onboarding", { topics, groups: { Tools: ["docker", "git"], Backend: ["postgresql", "typescript"] } });
  for (const [n, [title, topic_id, level]] of LESSONS.entries()) {
    goBack(70 - 12 * n);
    await call("log_lesson", lesson(`lesson-${n}`, { title, topic_id, level }));
    if (n % 2 === 0) await call("submit_feedback", { lesson_id: `lesson-${n}`, feedback: n ? "know" : "dont_know" });
    await call("update_knowledge", { topic: LESSONS[(n + 1) % 3][1], delta: 1 });
  }
  await call("star_lesson", { lesson_id: "lesson-4", starred: true });
  goBack(0);
  // Practice awards the badges that the profile has earned.
  await call("run_teaching_command", { command: "pwd" });
  return call;
}

export const PAGES = [
  "/", "/tracks", "/tracks/Git%20and%20GitHub", "/review", "/library?q=branch", "/library/sed",
  `/explain?line=${encodeURIComponent("find . -name '*.log' | xargs rm -f")}`, "/skills", "/insights", "/knowledge", "/lessons",
  "/settings", "/settings/notebook",
];
