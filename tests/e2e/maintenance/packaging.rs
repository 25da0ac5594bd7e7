use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{BINARY, Client, Sandbox, finish};

fn packaging(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging").join(path)
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Another program, in the sandbox's environment.
fn inside(sandbox: &Sandbox, program: impl AsRef<Path>) -> Command {
    let (usual, mut command) = (sandbox.command(&[]), Command::new(program.as_ref()));
    command.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.current_dir(&sandbox.project).env("npm_config_offline", "true");
    command
}

/// Packages the real binary. zip only stores it, as a debug build is slow to compress.
fn build(sandbox: &Sandbox, script: &str) -> PathBuf {
    finish(inside(sandbox, packaging(script)).args(["dist", BINARY]).env("ZIPOPT", "-0"), "")
        .ok()
        .trim()
        .into()
}

fn assert_serves(command: Command) {
    let mut client = Client::legacy(command, json!({}));
    assert_eq!(client.call("get_user_stats", json!({}))["player"]["level"], 1);
    assert_eq!(client.close(), Some(0));
}

#[test]
fn npx_serves_from_the_packed_tarball() {
    if !crate::kit::needs_programs(["npx"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let tarball = format!("file:{}", build(&sandbox, "build-npm.sh").display());
    let npx = |arguments: &[&str]| {
        let mut command = inside(&sandbox, "npx");
        command.args(["-y", &tarball]).args(arguments);
        command
    };
    assert_serves(npx(&[]));
    assert_eq!(finish(&mut npx(&["setup", "no-such-client"]), "").code, 2);
    let report = finish(&mut npx(&["setup", "cursor", "--json"]), "").json()[0].take();
    let registered = Path::new(report["binary"].as_str().unwrap());
    assert!(registered.starts_with(&sandbox.user_home) && report["binary_is_fleeting"] == true, "{report}");
    assert_serves(inside(&sandbox, registered));
}

#[test]
fn the_bundle_serves_as_its_manifest_says_even_without_execute_bits() {
    if !crate::kit::needs_programs(["zip"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let mut bundle = zip::ZipArchive::new(fs::File::open(build(&sandbox, "build-mcpb.sh")).unwrap()).unwrap();
    let folder = sandbox.root.join("Claude Extensions");
    bundle.extract(&folder).unwrap();
    finish(
        inside(&sandbox, "find").arg(&folder).args(["-type", "f", "-exec", "chmod", "644", "{}", "+"]),
        "",
    )
    .ok();
    let manifest = read_json(&folder.join("manifest.json"));
    assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
    let config = &manifest["server"]["mcp_config"];
    let expand = |word: &Value| word.as_str().unwrap().replace("${__dirname}", folder.to_str().unwrap());
    let mut command = inside(&sandbox, expand(&config["command"]));
    command.args(config["args"].as_array().unwrap().iter().map(expand));
    assert_serves(command);
}

#[test]
fn an_archive_has_both_names_the_manual_and_completions() {
    let sandbox = Sandbox::new();
    let archive = build(&sandbox, "build-archives.sh");
    let listing = finish(inside(&sandbox, "tar").arg("-xvzf").arg(archive), "").ok();
    for name in ["/miyagi", "/miyagi-mcp", "/man1/miyagi.1", "/completions/miyagi.zsh", "/LICENSE"] {
        assert!(listing.lines().any(|line| line.ends_with(name)), "{name}: {listing}");
    }
    let old_name = listing.lines().find(|line| line.ends_with("/miyagi-mcp")).unwrap();
    assert_serves(inside(&sandbox, sandbox.project.join(old_name)));
}

#[test]
fn the_plugin_holds_what_setup_installs() {
    let sandbox = Sandbox::new();
    finish(sandbox.command(&["setup", "claude-code", "--coach"]).env_remove("MIYAGI_HOME"), "").ok();
    let installed = |path: &str| fs::read_to_string(sandbox.user_home.join(".claude").join(path)).unwrap();
    let hooks: Value = serde_json::from_str(&installed("settings.json").replace(BINARY, "miyagi")).unwrap();
    assert_eq!(read_json(&packaging("claude-plugin/hooks/hooks.json")), hooks);
    let plugin = read_json(&packaging("claude-plugin/.claude-plugin/plugin.json"));
    assert_eq!(plugin["version"], env!("CARGO_PKG_VERSION"));
    let (skill, copy) = ("skills/miyagi-coach/SKILL.md", packaging("claude-plugin"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(copy.join(skill), installed(skill)).unwrap();
    }
    let in_step = fs::read_to_string(copy.join(skill)).unwrap() == installed(skill);
    assert!(in_step, "the plugin's skill is stale: run this test with INSTA_UPDATE=always");
}
