//! The line in a shell's start-up file.

use std::fs::{self, read_to_string};

use super::SECRET;
use crate::support::{BINARY, Sandbox, finish};

#[test]
fn the_line_is_added_once_and_its_removal_leaves_the_file_as_it_was() {
    for (shell, file) in [
        ("bash", ".bashrc"),
        ("zsh", ".zshrc"),
        ("fish", ".config/fish/config.fish"),
        ("powershell", ".config/powershell/Microsoft.PowerShell_profile.ps1"),
    ] {
        let (sandbox, mine) = (Sandbox::new(), format!("# mine\r\nexport ACME={SECRET}\r\n"));
        let path = sandbox.write(sandbox.user_home.join(file), &mine);
        let preview = sandbox.run(&["setup", shell, "--dry-run"]).ok();
        assert!(preview.contains(" init ") && !preview.contains(SECRET), "{preview}");
        assert_eq!(read_to_string(&path).unwrap(), mine);
        sandbox.run(&["setup", shell]).ok();
        assert!(sandbox.run(&["setup", shell]).ok().contains("already set up"));
        assert_eq!(read_to_string(&path).unwrap().matches(&format!("{BINARY} init {shell}")).count(), 1);
        sandbox.run(&["setup", shell, "--remove"]).ok();
        assert_eq!(read_to_string(&path).unwrap(), mine);
    }
}

#[test]
fn setup_offers_the_line_and_adds_it_only_on_a_yes() {
    let sandbox = Sandbox::new();
    let path = sandbox.user_home.join(".zshrc");
    let setup = |words: &[&str], answers| {
        finish(sandbox.command(words).env("SHELL", "/bin/zsh").env("PATH", &sandbox.bin), answers).ok()
    };
    assert!(setup(&["setup", "--yes"], "").contains("Add it?") && !path.exists());
    setup(&["setup"], "y\n");
    assert!(read_to_string(&path).unwrap().contains("init zsh"));
    setup(&["setup", "--remove"], "y\n");
    assert!(!path.exists());
}

#[test]
fn a_moved_binary_is_repointed_and_a_line_of_the_users_own_is_left() {
    let sandbox = Sandbox::new();
    let path = sandbox.write("user/.bashrc", "eval \"$(/gone/miyagi init bash)\"\nalias a=b\n");
    sandbox.run(&["setup", "bash"]).ok();
    assert_eq!(read_to_string(&path).unwrap(), format!("eval \"$({BINARY} init bash)\"\nalias a=b\n"));
    let own = "if true; then\neval \"$(miyagi init bash)\"\nfi\n";
    fs::write(&path, own).unwrap();
    for words in [&["setup", "bash"][..], &["setup", "bash", "--remove"]] {
        assert!(sandbox.run(words).ok().contains("line 2"));
        assert_eq!(read_to_string(&path).unwrap(), own);
    }
}
