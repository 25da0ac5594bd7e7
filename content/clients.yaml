# Where each MCP client keeps its settings for the user.
predecessors: [miyagi-mcp, devcoach]
launchers: [npx, pnpx, bunx, uvx, dlx, exec, run, x, env, cmd, c, python, python3]
hook_endings: [stop-hook, prompt-hook, tool-hook, onboard-hook, lesson-ready]

clients:
  - id: claude-code
    name: Claude Code
    aliases: [claude]
    signs: [$CLAUDE_CONFIG_DIR, ~/.claude]
    program: claude
    config: [$CLAUDE_CONFIG_DIR/.claude.json, ~/.claude.json]
    project_config: .mcp.json
    servers: mcpServers
    fields: { type: stdio }
    hooks:
      file: [$CLAUDE_CONFIG_DIR/settings.json, ~/.claude/settings.json]
      events:
        - { event: Stop, command: stop-hook, timeout: 60, ends_turn: true }
        - { event: UserPromptSubmit, command: prompt-hook, timeout: 30 }
        - { event: PostToolUse, command: tool-hook, timeout: 5, matcher: Bash|PowerShell, in_background: true }
      headless: [CLAUDE_CODE_SESSION_ATTENDED=0, -p, --print]
      advice: Claude Code runs hooks only in a folder that you have trusted.
    skills: [$CLAUDE_CONFIG_DIR/skills, ~/.claude/skills]

  - id: claude-desktop
    name: Claude Desktop
    signs: [$APP/Claude, $LOCALAPPDATA/Packages/Claude_*/LocalCache]
    config:
      - $LOCALAPPDATA/Packages/Claude_*/LocalCache/Roaming/Claude/claude_desktop_config.json
      - $APP/Claude/claude_desktop_config.json
    servers: mcpServers

  - id: cursor
    name: Cursor
    signs: [~/.cursor]
    program: cursor
    config: [~/.cursor/mcp.json]
    servers: mcpServers

  - id: vscode
    name: VS Code
    aliases: [code, visual-studio-code]
    signs: [$APP/Code]
    program: code
    config: [$APP/Code/User/mcp.json]
    servers: servers
    fields: { type: stdio }

  - id: codex
    name: Codex
    aliases: [codex-cli]
    signs: [$CODEX_HOME, ~/.codex]
    program: codex
    config: [$CODEX_HOME/config.toml, ~/.codex/config.toml]
    servers: mcp_servers
    fields:
      # Codex gives a server only a few variables, and those named here.
      env_vars: [SSH_AUTH_SOCK, GPG_TTY, GNUPGHOME, KUBECONFIG, DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG, AWS_PROFILE, AWS_REGION,
        CLOUDSDK_CONFIG, VIRTUAL_ENV, CONDA_PREFIX, JAVA_HOME, GOPATH, CARGO_HOME, RUSTUP_HOME, NVM_DIR, GIT_CONFIG_GLOBAL,
        XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_RUNTIME_DIR, DISPLAY, WAYLAND_DISPLAY, SSL_CERT_FILE,
        HTTP_PROXY, HTTPS_PROXY, NO_PROXY, http_proxy, https_proxy, no_proxy]
    hooks:
      file: [$CODEX_HOME/hooks.json, ~/.codex/hooks.json]
      events:
        - { event: Stop, command: codex-stop-hook, timeout: 60, ends_turn: true, blocks_with: block }
        - { event: UserPromptSubmit, command: codex-prompt-hook, timeout: 30 }
        - { event: PostToolUse, command: tool-hook, timeout: 5, matcher: ^Bash$ }
      headless: [exec, e]
      in_powershell: true
      advice: Codex runs the hooks only once you have trusted them, which it asks when it next starts. If it does not, set `hooks = true` under `[features]` in its config.toml.
    skills: [~/.agents/skills]

  - id: gemini
    name: Gemini CLI
    signs: [$GEMINI_CLI_HOME/.gemini, ~/.gemini]
    program: gemini
    config: &gemini [$GEMINI_CLI_HOME/.gemini/settings.json, ~/.gemini/settings.json]
    advice: Gemini CLI starts servers and runs hooks only in a folder that you have trusted.
    servers: mcpServers
    hooks:
      file: *gemini
      events:
        - { event: AfterAgent, command: gemini-stop-hook, timeout: 60000, ends_turn: true, blocks_with: deny }
        - { event: BeforeAgent, command: gemini-prompt-hook, timeout: 30000 }
        - { event: AfterTool, command: tool-hook, timeout: 5000, matcher: ^run_shell_command$ }
      headless: [-p, --prompt]
      in_powershell: true
    skills: [$GEMINI_CLI_HOME/.agents/skills, ~/.agents/skills]
    other_skills: [$GEMINI_CLI_HOME/.gemini/skills, ~/.gemini/skills]

  - id: windsurf
    name: Windsurf
    signs: [~/.codeium/windsurf]
    program: windsurf
    config: [~/.codeium/windsurf/mcp_config.json]
    servers: mcpServers

  - id: zed
    name: Zed
    signs: [$APPDATA/Zed, $CONFIG/zed]
    config: [$APPDATA/Zed/settings.json, $CONFIG/zed/settings.json]
    servers: context_servers

  - id: opencode
    name: opencode
    signs: [$XDG/opencode]
    program: opencode
    config: ["?$XDG/opencode/opencode.jsonc", $XDG/opencode/opencode.json]
    servers: mcp
    fields: { type: local }
    command_is_list: true
    env: environment
    skills: [~/.agents/skills]
