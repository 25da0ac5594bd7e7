import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import test from "node:test";

import { binary, eras, sandbox } from "./support.js";

for (const era of eras) {
  test(`${era}: the Inspector's strict check finds nothing in the schemas`, (t) => {
    const { env } = sandbox(t);
    const args = ["--cli", binary, "-e", `MIYAGI_HOME=${env.MIYAGI_HOME}`, "--protocol-era", era, "--method", "tools/list", "--strict"];
    const { status, stdout, stderr } = spawnSync(resolve("tests/node_modules/.bin/mcp-inspector"), args, { env, encoding: "utf8" });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /warning/i);
    assert.ok(JSON.parse(stdout).tools.some(({ name }) => name === "run_teaching_command"));
  });
}
