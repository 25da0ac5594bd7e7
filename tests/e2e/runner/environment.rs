//! What a command gets from an unusual system: its locale, its variables and its kernel.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use serde_json::json;

use super::{card, open, read, run, with_track};
use crate::support::{Client, Sandbox};

const ONE_STEP: &str = "steps: [{ id: one, topic: t, command: ls, files: { notes: first } }]";
const REPORT: &str =
    r"(ls nowhere 2>&1; printf 'b\nA\na\nB\n' | sort | tr -d '\n'; printf é | wc -m) > report";

fn server(sandbox: &Sandbox, variables: &[(&str, impl AsRef<OsStr>)]) -> Client {
    let mut server = sandbox.command(&["mcp"]);
    server.envs(variables.iter().map(|(name, value)| (name, value)));
    Client::legacy(server, json!({}))
}

#[test]
#[cfg(target_os = "linux")]
fn messages_are_english_and_the_rest_of_the_locale_stays() {
    let (sandbox, german) = (Sandbox::new(), "de_DE.UTF-8");
    let made =
        Command::new("localedef").args(["-i", "de_DE", "-f", "UTF-8"]).arg(sandbox.bin.join(german)).output();
    if !crate::kit::needs("the package `locales`", made.is_ok_and(|made| made.status.success())) {
        return;
    }
    for (variables, rest) in [
        ([("LANG", german), ("LANGUAGE", "de")], "aAbB1\n"),
        ([("LC_ALL", german), ("LC_COLLATE", "C")], "aAbB1\n"),
        ([("LANG", german), ("LC_COLLATE", "C")], "ABab1\n"),
        ([("LC_MESSAGES", german), ("LANG", "C")], "ABab2\n"),
    ] {
        let mut client =
            server(&sandbox, &[&variables[..], &[("LOCPATH", sandbox.bin.to_str().unwrap())]].concat());
        run(&mut client, REPORT);
        let wanted = format!("ls: cannot access 'nowhere': No such file or directory\n{rest}");
        assert_eq!(read(sandbox.project.join("report")), wanted, "{variables:?}");
    }
}

#[test]
fn a_locale_that_is_not_installed_leaves_no_warning() {
    let sandbox = Sandbox::new();
    let mut client = server(&sandbox, &[("LC_ALL", "xx_XX.UTF-8")]);
    for _ in 0..2 {
        let result = run(&mut client, "bash -c 'cat nowhere'");
        assert!(
            card(&result).contains("No such file") && !card(&result).contains("locale"),
            "{}",
            card(&result)
        );
        run(&mut client, "export LC_ALL=yy_YY");
    }
    run(&mut client, "export LANGUAGE=rust");
    run(&mut client, REPORT.replace("ls nowhere", "echo $LANGUAGE").as_str());
    assert!(read(sandbox.project.join("report")).starts_with("rust\nABab"));
}

#[test]
fn a_variable_that_is_not_utf8_obeys_the_same_rules_as_any_other() {
    let (sandbox, root) = with_track(ONE_STEP);
    let latin1 = OsStr::from_bytes(b"Ren\xe9");
    let mut client = server(&sandbox, &[("GIT_AUTHOR_NAME", latin1), ("FRIEND", latin1)]);
    open(&mut client, 1);
    run(&mut client, "echo ${GIT_AUTHOR_NAME-none} $FRIEND > seen; unset FRIEND");
    run(&mut client, "echo ${FRIEND-gone} >> seen");
    assert_eq!(std::fs::read(root.join("seen")).unwrap(), b"none Ren\xe9\ngone\n");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn with_landlocks_first_version_renames_work_and_no_confinement_is_claimed() {
    if !super::can_confine() {
        return;
    }
    let (sandbox, root) = with_track(ONE_STEP);
    let (source, old_kernel) =
        (crate::support::fixture("landlock-abi-1.c"), sandbox.root.join("old-kernel.so"));
    let built = Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&old_kernel, &source]).status();
    assert!(built.unwrap().success());
    let mut client = server(&sandbox, &[("LD_PRELOAD", &old_kernel)]);
    open(&mut client, 1);
    run(&mut client, "git init -q && git add notes && mkdir old && git mv notes old");
    assert_eq!(read(root.join("old/notes")), "first");
    let report =
        crate::support::finish(sandbox.command(&["doctor"]).env("LD_PRELOAD", &old_kernel), "").stdout;
    assert!(report.contains("cannot confine") && !report.contains("Landlock confines"), "{report}");
}
