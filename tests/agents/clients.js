// How each client is pointed at the scripted model, and started.
const KEY = "made-up-key-00000000000000000000";

export const CLIENTS = {
  claude: {
    env: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" }),
    files: (_, project) => ({
      ".claude.json": {
        hasCompletedOnboarding: true,
        customApiKeyResponses: { approved: [KEY.slice(-20)] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      },
    }),
    headless: ["-p", "Go on"],
    screen: { ready: /❯/ },
    allowing: ["--allowedTools", "mcp__miyagi,Bash"],
    asks: true,
  },
  codex: {
    env: () => ({ MADE_UP_KEY: KEY }),
    files: (url, project) => ({
      ".codex/config.toml": `model_provider = "scripted"
[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "MADE_UP_KEY"
wire_api = "responses"
[projects."${project}"]
trust_level = "trusted"
`,
    }),
    headless: ["exec", "Go on"],
    screen: { ready: /›/ },
    // Stands for the person's answer to "Allow this tool?".
    allowing: ["-c", 'mcp_servers.miyagi.default_tools_approval_mode="approve"'],
    asks: true,
  },
  gemini: {
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY }),
    files: (_, project) => ({
      ".gemini/settings.json": {
        security: { auth: { selectedType: "gemini-api-key" } },
        model: { name: "gemini-2.5-pro" },
        privacy: { usageStatisticsEnabled: false },
      },
      ".gemini/trustedFolders.json": { [project]: "TRUST_FOLDER" },
    }),
    headless: ["-p", "Go on"],
    screen: { ready: /Type your message/ },
    allowing: ["--approval-mode", "yolo"],
    hidesAgent: true,
  },
  opencode: {
    env: () => ({ OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_AUTOUPDATE: "1" }),
    files: (url) => ({
      ".config/opencode/opencode.json": {
        model: "scripted/model",
        provider: { scripted: { npm: "@ai-sdk/openai-compatible", options: { baseURL: `${url}/v1`, apiKey: KEY }, models: { model: {} } } },
      },
    }),
    headless: ["run", "Go on"],
    allowing: [],
  },
};
