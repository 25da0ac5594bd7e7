import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { sandbox } from "../clients/support.js";
import { seed } from "./learner.js";
import { assertAccessible, browse, skip } from "./support.js";

test("each edit is saved", { skip }, async (t) => {
  const box = sandbox(t);
  const call = await seed(box);
  const { page, visit, problems } = await browse(box);
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const said = (text) => page.locator("#said").getByText(text).waitFor();
  const press = async (name, text, within) => (await button(name, within).click(), said(text));
  const stored = async (id) => JSON.parse(await call("get_lessons", { limit: 0 })).find((each) => each.id === id);
  const profile = () => JSON.parse(readFileSync(join(box.env.MIYAGI_HOME, "profile.json"), "utf8"));

  await t.test("a whole review, by keyboard", async () => {
    const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
    const next = async () => (await focused("[aria-describedby=marking]"), page.keyboard.press("Enter"));
    const before = profile().player.xp;
    await visit("/review");
    await focused("button");
    await page.keyboard.press("Enter");
    for (let lessons = 0; lessons < 6; lessons++) {
      await focused("[aria-describedby=question]");
      assert.ok(!(await page.textContent("main")).includes("can still be read"), "the summary waits");
      await page.keyboard.press("Enter");
      await focused("[value=yes]");
      await page.keyboard.press(lessons ? "y" : "n");
      await page.getByRole("heading", { name: lessons ? "Recalled" : "Not recalled", exact: true }).waitFor();
      await next();
    }
    await focused("[type=radio]");
    await assertAccessible(page);
    await page.keyboard.press("b");
    assert.ok(await page.locator("[value=B]").isChecked());
    const chosen = await page.locator("label:has([value=B]) > span").innerText();
    await page.keyboard.press("Enter");
    await page.getByText(`Your answer: ${chosen}`).waitFor();
    await next();
    await focused("[name=answer]");
    while (await page.locator("[type=radio]").count()) {
      await page.keyboard.press("a");
      await page.keyboard.press("Enter");
      await next();
      await focused("[name=answer]");
    }
    await page.setViewportSize({ width: 390, height: 844 });
    assert.ok((await page.locator("[name=answer]").boundingBox()).width > 280, "the box is wide on a phone");
    await page.setViewportSize({ width: 1280, height: 860 });
    await page.keyboard.type("grep\n");
    await page.getByRole("heading", { name: "Correct" }).waitFor();
    await page.getByText("That was the last one due").waitFor();
    await assertAccessible(page);
    assert.ok(profile().player.xp > before);
  });

  await t.test("picking a track", async () => {
    await visit("/tracks");
    await press("Make active : Command Line Basics", "is now your track");
    assert.equal(profile().roadmap.roadmap_name, "Command Line Basics");
  });

  await t.test("searching the library, changing level and explaining a line", async () => {
    await visit("/library");
    await page.getByLabel("Search the lessons").fill("REBASE");
    await page.keyboard.press("Enter");
    await page.getByText("for “REBASE”").waitFor();
    await page.locator(".shelf a").first().click();
    await page.getByRole("link", { name: "Senior" }).click();
    await page.locator("[aria-current=true]", { hasText: "Senior" }).waitFor();
    assert.equal(await page.textContent("h1"), "git rebase");
    await visit("/explain");
    await page.getByLabel("Explain a command line").fill("ls -la");
    await page.keyboard.press("Enter");
    await page.locator(".terms dt", { hasText: "-a" }).waitFor();
    await page.locator(".words a", { hasText: /^a$/ }).hover();
    assert.match(await page.textContent(".terms .lit dt"), /-a\s+--all/);
    assert.match(await page.textContent("#meaning"), /^-a /);
    await page.getByRole("link", { name: "Lesson on ls" }).click();
    await page.getByRole("heading", { name: "ls", exact: true }).waitFor();
  });

  await t.test("topics and groups", async () => {
    await visit("/knowledge");
    await page.getByLabel("New group").fill("Systems");
    await press("Add group", "Added the group Systems");
    await page.getByLabel("New topic").fill("rust");
    await press("Add topic", "rust is at 5");
    assert.equal(await page.getByLabel("New topic").inputValue(), "");
    await press("Raise rust", "rust is at 6");
    await page.keyboard.press("Enter");
    await said("rust is at 7");
    await press("Lower rust", "rust is at 6");
    const row = page.locator("[data-key=rust]");
    await row.locator("summary").click();
    await row.getByLabel("Confidence").fill("9");
    await row.getByLabel("Group").fill("Systems");
    await assertAccessible(page);
    await press("Save", "rust is at 9", row);
    assert.deepEqual((await call("get_profile")).groups.find(({ name }) => name === "Systems").topics, ["rust"]);
    await press("Remove group Systems", "Removed the group");
    await row.locator("summary").click();
    await press("Remove topic", "no longer tracked", row);
    assert.doesNotMatch(JSON.stringify(await call("get_profile")), /rust|Systems/);
  });

  await t.test("filters, sorting, stars and feedback", async () => {
    const titles = () => page.locator("tbody a").allTextContents();
    await visit("/lessons");
    await page.getByText("Filters", { exact: true }).click();
    await page.getByLabel("Level").selectOption("junior");
    await button("Apply filters").click();
    await page.getByText("1 to 2 of 2").waitFor();
    await page.getByRole("link", { name: "Topic" }).click();
    await page.locator("[aria-sort=ascending]").waitFor();
    await page.waitForLoadState();
    assert.deepEqual(await titles(), ["Why a rebase changes commit ids", "Narrow a union before you use it"]);
    await press("Star Why a rebase changes commit ids", "Starred");
    assert.equal((await titles()).length, 2);
    await visit("/lessons/lesson-1");
    for (const [name, text, feedback] of [["Knew it", "as known", "know"], ["New to me", "as new", "dont_know"], ["Clear", "cleared", null]]) {
      await press(name, text);
      assert.deepEqual([(await stored("lesson-1")).feedback, (await stored("lesson-1")).starred], [feedback, true]);
    }
  });

  await t.test("a deleted lesson comes back from a backup, and from an export", async () => {
    for (const [link, field, send] of [["Download backup", "Backup to restore", "Restore"], ["Export lessons", "Lessons to import", "Import"]]) {
      await visit("/settings");
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: link }).click()]);
      const file = await download.path();
      await visit("/lessons/lesson-1");
      await page.getByText("Delete this lesson").click();
      await press("Delete for good", "Lesson deleted");
      assert.equal(await stored("lesson-1"), undefined);
      await visit("/settings");
      await page.getByLabel(field).setInputFiles(file);
      await press(send, "1 lesson added, 5 duplicates");
      assert.equal((await stored("lesson-1")).starred, true);
    }
  });

  await t.test("settings", async () => {
    await page.locator("[name=mode]").selectOption("focus");
    await press("Save tutor settings", "Tutor settings saved");
    assert.equal(profile().settings.mode, "focus");
    assert.equal(await page.locator("[name=mode]").inputValue(), "focus");
    await page.getByLabel("Lessons a day").fill("7");
    await press("Save coach settings", /^Settings saved/);
    await page.getByLabel("Theme").selectOption("dark");
    await button("Save theme").click();
    await page.locator("html[data-theme=dark]").waitFor();
    const { max_per_day, ui_theme } = JSON.parse(box.run(["coach", "settings", "--json"]));
    assert.deepEqual([max_per_day, ui_theme], [7, "dark"]);
    await page.getByRole("checkbox").check();
    await press("Reset progress", "has been reset");
    assert.equal(profile().player.xp, 0);
  });

  await t.test("the notebook, which the model edits too", async () => {
    const path = join(box.env.MIYAGI_HOME, "learning-state.md");
    await visit("/settings/notebook");
    await page.getByLabel("Edit as Markdown").fill("## Focus\n\nlocks\n");
    await press("Save notebook", "Notebook saved");
    assert.equal(readFileSync(path, "utf8"), "## Focus\n\nlocks\n");
    assert.deepEqual(problems, []);
    await page.getByLabel("Edit as Markdown").fill("mine");
    writeFileSync(path, "the model's");
    await page.locator("article").getByText("the model's").waitFor();
    await press("Save notebook", "changed while you were editing");
    assert.deepEqual([readFileSync(path, "utf8"), await page.getByLabel("Edit as Markdown").inputValue()], ["the model's", "mine"]);
  });
});
