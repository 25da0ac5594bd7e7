import assert from "node:assert/strict";
import { test } from "node:test";

import { sandbox } from "../clients/support.js";
import { PAGES, lesson, seed } from "./learner.js";
import { assertAccessible, browse, skip } from "./support.js";

const PHONE = { width: 360, height: 740 };

test("every page of a new home is accessible, light and wide", { skip }, async (t) => {
  const { page, visit, problems, address } = await browse(sandbox(t));
  assert.equal(new URL(page.url()).search, "", "the token leaves the address bar");
  for (const path of PAGES) {
    assert.equal((await visit(path)).status(), 200, path);
    await assertAccessible(page);
  }
  assert.deepEqual(problems, []);

  await t.test("a browser without the key is told how to get in, and a link from elsewhere lets it", async () => {
    await page.context().clearCookies();
    assert.equal((await page.goto("/")).status(), 401);
    await page.getByText("miyagi ui").waitFor();
    await assertAccessible(page);
    await page.goto(`data:text/html,<a href="${address}">in</a>`);
    await page.click("a");
    await page.getByRole("heading", { name: "Today" }).waitFor();
  });
});

test("every page of a used home is accessible, dark and on a phone", { skip }, async (t) => {
  const box = sandbox(t);
  const call = await seed(box);
  const { page, visit, problems } = await browse(box, { colorScheme: "dark", viewport: PHONE });
  for (const path of [...PAGES, "/lessons/lesson-0"]) {
    assert.equal((await visit(path)).status(), 200, path);
    await assertAccessible(page);
  }

  await t.test("script in a lesson does not run, and nothing is loaded for it", async () => {
    const script = `"><script>alert(1)</script><img src=x onerror=alert(2)>`;
    const body = `${script}\n\n<iframe src=/></iframe>\n\n[a](javascript:alert(3)) ![b](/static/mark.svg) [c](https://example.com/)`;
    const fields = ["title", "summary", "topic_id", "task_context", "project", "repository", "branch", "commit_hash", "folder"];
    await call("log_lesson", lesson(script, { ...Object.fromEntries(fields.map((field) => [field, script])), body, categories: [script] }));
    await call("add_topic", { topic: script, group: script });
    await call("submit_feedback", { lesson_id: script, feedback: "dont_know" });
    for (const path of ["/knowledge", "/insights", `/explain?line=${encodeURIComponent(script)}`, "/lessons"]) {
      await visit(path);
      assert.ok((await page.textContent("main")).includes(script), path);
      assert.equal(await page.locator("main :is(script, img, iframe)").count(), 0, path);
    }
    await page.getByRole("link", { name: script }).click();
    await page.getByRole("heading", { name: script }).waitFor();
    assert.equal(await page.locator("main :is(script, img, iframe)").count(), 0);
    assert.deepEqual(await page.locator("article [href]").evaluateAll((links) => links.map(({ href }) => href)), ["https://example.com/"]);
    await assertAccessible(page);
  });

  await t.test("progress made elsewhere appears, and leaves typing and focus alone", async () => {
    await visit("/knowledge");
    await page.getByLabel("New topic").pressSequentially("half-ty");
    await call("add_topic", { topic: "elsewhere", confidence: 9, group: "A new group" });
    await page.getByRole("button", { name: "Raise elsewhere" }).waitFor();
    await page.keyboard.type("ped");
    assert.equal(await page.getByLabel("New topic").inputValue(), "half-typed");
  });
  assert.deepEqual(problems, []);

  await t.test("an open page says when the dashboard has stopped", async () => {
    box.run(["ui", "--stop"]);
    await page.getByText("has stopped or restarted").waitFor();
  });
});
