// A model that follows a script, in the wire format of each client.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

// Each format turns a move, which is `{ text }` or `{ id, name, namespace, input }`, into server-sent events.
const FORMATS = {
  "/messages": ({ text, id, name, input }, { model }) => [
    { type: "message_start", message: { id, type: "message", role: "assistant", model, content: [], usage } },
    { type: "content_block_start", index: 0, content_block: text ? { type: "text", text: "" } : { type: "tool_use", id, name, input: {} } },
    { type: "content_block_delta", index: 0, delta: text ? { type: "text_delta", text } : { type: "input_json_delta", partial_json: JSON.stringify(input) } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: text ? "end_turn" : "tool_use" }, usage },
    { type: "message_stop" },
  ],
  "/responses": ({ text, id, name, namespace, input }) => {
    const call = typeof input === "string" ? { type: "custom_tool_call", input } : { type: "function_call", arguments: JSON.stringify(input) };
    const item = text ? { type: "message", role: "assistant", id, content: [{ type: "output_text", text }] } : { ...call, call_id: id, name, namespace };
    return [{ type: "response.created", response: { id } }, { type: "response.output_item.done", item }, { type: "response.completed", response: { id, usage } }];
  },
  "/chat/completions": ({ text, id, name, input }) => {
    const calls = [{ index: 0, id, type: "function", function: { name, arguments: JSON.stringify(input) } }];
    const choices = [{ delta: text ? { content: text } : { tool_calls: calls } }, { delta: {}, finish_reason: text ? "stop" : "tool_calls" }];
    return choices.map((choice) => ({ id, choices: [{ index: 0, ...choice }] }));
  },
  enerateContent: ({ text, name, input }) => {
    const parts = [text ? { text } : { functionCall: { name, args: input } }];
    return [{ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] }];
  },
};

function* toolsIn(tools = [], namespace = undefined) {
  for (const tool of tools) {
    const inner = tool.functionDeclarations ?? tool.tools;
    if (inner) yield* toolsIn(inner, tool.name);
    else yield { name: tool.function?.name ?? tool.name ?? "", namespace };
  }
}

function* stringsIn(value) {
  if (typeof value === "string") yield value;
  else for (const inner of Object.values(value ?? {})) yield* stringsIn(inner);
}

export class Model {
  script = [];
  // All the text of the conversation, as it was last sent.
  heard = "";
  // How many turns have ended.
  turns = 0;
  #count = 0;
  #searched = new Set();
  #server = createServer((request, response) => this.#serve(request, response));

  // Sets the calls to make, each `[tool, arguments]`. The arguments may be a function of `heard`.
  // `["shell", line]` calls the client's own shell tool.
  follow(...script) {
    this.script = script;
    this.#searched.clear();
  }

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  #move(body) {
    const talk = [body.messages ?? body.input ?? body.contents].flat();
    const tools = [...toolsIn([body, ...talk].flatMap((item) => item?.tools ?? []))];
    // A request for a title or a summary.
    if (tools.length === 0 || JSON.stringify(talk.at(-1)).includes("task title")) return { text: "Title" };
    this.heard = [...stringsIn(talk.filter((item) => !item.tools))].join("\n");
    if (this.script.length === 0) return { text: `Turn ${++this.turns} is over.` };

    const [name, given] = this.script[0];
    if (name === "shell") {
      this.script.shift();
      const shell = tools.find((tool) => ["Bash", "bash", "run_shell_command"].includes(tool.name));
      if (shell) return { ...shell, input: { command: given, description: "Count words" } };
      return { ...tools.find((tool) => tool.name === "exec"), input: `text(await tools.exec_command(${JSON.stringify({ cmd: given })}))` };
    }
    const own = tools.find((tool) => new RegExp(`miyagi_+${name}$`).test(`${tool.namespace}_${tool.name}`));
    const [search, code] = ["ToolSearch", "exec"].map((wanted) => tools.find((tool) => tool.name === wanted));
    // Claude Code loads a tool only once it has been searched for.
    if (!own && search && !this.#searched.has(name)) {
      this.#searched.add(name);
      return { ...search, input: { query: `select:mcp__miyagi__${name}` } };
    }
    this.script.shift();
    const input = typeof given === "function" ? given(this.heard) : given;
    if (own) return { ...own, input };
    // Codex has its model call tools from JavaScript.
    if (code) return { ...code, input: `text(await tools.mcp__miyagi__${name}(${JSON.stringify(input)}))` };
    return { text: `No tool is called ${name}.` };
  }

  async #serve(request, response) {
    const body = await json(request).catch(() => undefined);
    const reply = (value) => response.setHeader("content-type", "application/json").end(JSON.stringify(value));
    if (/count_?tokens/i.test(request.url)) return reply({ input_tokens: 1, totalTokens: 1 });
    const format = Object.keys(FORMATS).find((path) => request.url.includes(path));
    if (!body || !format) return response.writeHead(404).end("{}");
    const events = FORMATS[format]({ id: `id_${++this.#count}`, ...this.#move(body) }, body);
    if (request.url.includes(":generateContent")) return reply(events[0]);
    const lines = events.map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.setHeader("content-type", "text/event-stream");
    return response.end(lines.join("") + (format === "/chat/completions" ? "data: [DONE]\n\n" : ""));
  }
}
