// Back, double clicks, changes made elsewhere, a restart and a neighbouring server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { sandbox } from "../clients/support.js";
import { seed } from "./learner.js";
import { browse, serve, skip } from "./support.js";

test("a mishap loses nothing", { skip }, async (t) => {
  const box = sandbox(t);
  const call = await seed(box);
  const { page, visit, address } = await browse(box, { viewport: { width: 390, height: 844 } });
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const said = (text) => page.locator("#said").getByText(text).waitFor();
  const press = async (name, text, within) => (await button(name, within).click(), said(text));
  const row = (topic) => page.locator(`li[data-key=${topic}]`);
  const scores = async () => Object.fromEntries((await call("get_profile")).knowledge.map(({ topic, confidence }) => [topic, confidence]));
  const groups = async () => (await call("get_profile")).groups.map(({ name }) => name);
  const leave = async () => (await page.getByRole("link", { name: "Tracks" }).click(), page.waitForURL(/tracks$/));
  const notebook = join(box.env.MIYAGI_HOME, "learning-state.md");

  // The second click lands after the reply to the first. Gives the number of changes that were sent.
  async function doubleClick(target, reply) {
    let sent = 0;
    const count = (request) => (sent += Number(request.method() === "POST"));
    page.on("request", count);
    await target.click();
    await reply();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.waitForResponse(/pulse$/);
    page.off("request", count);
    return sent;
  }

  await t.test("after Back, a notebook draft still knows the version that it began from", async () => {
    await visit("/settings/notebook");
    await page.getByLabel("Edit as Markdown").fill("mine");
    await leave();
    writeFileSync(notebook, "the model's");
    await page.goBack();
    assert.equal(await page.getByLabel("Edit as Markdown").inputValue(), "mine");
    await press("Save notebook", "changed while you were editing");
    assert.equal(readFileSync(notebook, "utf8"), "the model's");
  });

  await t.test("after Back, a draft is in its own topic's form", async () => {
    await visit("/knowledge");
    await row("git").locator("summary").click();
    await row("git").getByLabel("Group").fill("Drafted");
    await leave();
    await call("add_topic", { topic: "ansible", group: "Tools" });
    await page.goBack();
    await row("ansible").waitFor();
    const drafted = await page.locator("[name=group]").evaluateAll((fields) =>
      fields.filter(({ value }) => value === "Drafted").map((field) => field.closest("li").dataset.key));
    assert.deepEqual(drafted, ["git"]);
  });

  await t.test("Save keeps what + did, and the focus follows the topic to its new group and name", async () => {
    const before = (await scores()).git;
    await press("Raise git", `git is at ${before + 1}`);
    await row("git").getByLabel("Name").fill("history");
    await press("Save", `history is at ${before + 1}`, row("git"));
    await page.locator("[data-key='group Drafted'] [data-key=history] summary:focus").waitFor();
    const group = page.locator("[data-key='group Drafted'] .rename");
    await group.locator("summary").click();
    await group.getByLabel("Name").fill("Versions");
    await press("Rename group", "called Versions", group);
    assert.deepEqual(await groups(), ["Backend", "Tools", "Versions"]);
  });

  await t.test("saving one setting leaves another that changed meanwhile", async () => {
    await visit("/settings");
    await page.getByLabel("Words a minute").fill("222");
    await call("quick_config", { mode: "focus" });
    await press("Save tutor settings", "Tutor settings saved");
    const { settings } = JSON.parse(readFileSync(join(box.env.MIYAGI_HOME, "profile.json"), "utf8"));
    assert.deepEqual([settings.mode, settings.wordsPerMinute], ["focus", 222]);
    assert.equal(await page.locator("[name=mode]").inputValue(), "focus");
  });

  await t.test("a double click removes one group, unstars one lesson and records no recall", async () => {
    await visit("/knowledge");
    assert.equal(await doubleClick(button("Remove group Backend"), () => said("Removed the group")), 1);
    assert.deepEqual(await groups(), ["Tools", "Versions"]);
    await call("star_lesson", { lesson_id: "lesson-0", starred: true });
    await visit("/lessons?starred=true");
    assert.equal(await doubleClick(page.locator(".star").first(), () => said("Star removed")), 1);
    assert.equal(await page.locator(".star").count(), 1);
    await visit("/review");
    await button("Start review").press("Enter");
    assert.equal(await doubleClick(button("Show the lesson"), () => page.locator("[value=yes]").waitFor()), 1);
  });

  await t.test("a double click on + counts twice", async () => {
    await visit("/knowledge");
    await button("Raise networking").dblclick();
    await said("networking is at 4");
  });

  await t.test("a sort keeps the focus, and a deletion keeps the filters", async () => {
    await visit("/lessons?level=junior");
    await page.getByRole("link", { name: "Topic" }).press("Enter");
    await page.locator("[aria-sort] a:focus").waitFor();
    await page.locator("tbody a").first().click();
    await page.getByText("Delete this lesson").click();
    await press("Delete for good", "Lesson deleted");
    await page.getByText("1 to 1 of 1").waitFor();
  });

  await t.test("on a phone no table heading breaks inside a word", async () => {
    for (const path of ["/lessons", "/insights", "/library/tar"]) {
      await visit(path);
      const broken = await page.evaluate(() => {
        document.querySelectorAll("details").forEach((details) => (details.open = true));
        const texts = [...document.querySelectorAll("th, th *")].flatMap(({ childNodes }) => [...childNodes]).filter(({ data }) => data);
        return texts.flatMap((text) => [...text.data.matchAll(/\w+/g)].filter(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1;
        }).map(String));
      });
      assert.deepEqual(broken, [], path);
    }
  });

  await t.test("another local server is sent no cookie and no referrer", async () => {
    const heard = [];
    const neighbour = createServer((request, response) => (heard.push(request.headers), response.end("hello")));
    await once(neighbour.listen(0, "127.0.0.1"), "listening");
    t.after(() => (neighbour.closeAllConnections(), neighbour.close()));
    const theirs = `http://localhost:${neighbour.address().port}/`;
    writeFileSync(notebook, `[my app](${theirs})`);
    await visit("/settings/notebook");
    await page.getByRole("link", { name: "my app" }).click();
    await page.getByText("hello").waitFor();
    await page.goto(`${theirs}knowledge`);
    assert.ok(heard.length >= 2);
    assert.deepEqual(heard.filter(({ cookie, referer }) => cookie || referer?.includes("~")), []);
  });

  await t.test("a bookmark with no root leads to its page", async () => {
    await page.goto("/lessons?level=senior", { waitUntil: "commit" });
    await page.getByText("1 to 1 of 1").waitFor();
  });

  await t.test("a save that fails says so in view, and can be made after a restart", async () => {
    await visit("/settings/notebook");
    await page.getByLabel("Edit as Markdown").fill("typed before the restart");
    box.run(["ui", "--stop"]);
    await press("Save notebook", "Not saved");
    const { y, height } = await page.locator("#said p").boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height);
    const tab = await page.context().newPage();
    await tab.goto(await serve(box, new URL(address).port));
    await page.bringToFront();
    await page.locator(`form[action^="${new URL(tab.url()).pathname}"]`).waitFor();
    await press("Save notebook", "Notebook saved");
    assert.equal(readFileSync(notebook, "utf8"), "typed before the restart");
  });
});
