//! Packs from archives and from git.

use std::io::{Cursor, Write};
use std::process::Command;

use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

use super::{listed, says};
use crate::support::{Sandbox, finish};

const TRACK: &str = "name: Trial\ndescription: First.\nsteps: [{id: a, topic: t, command: ls}]\n";
/// A content that starts with this is a link's target.
const LINK: &str = "-> ";

fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        match content.strip_prefix(LINK) {
            Some(target) => zip.add_symlink(*name, target, SimpleFileOptions::default()).unwrap(),
            None => {
                zip.start_file(*name, SimpleFileOptions::default()).unwrap();
                zip.write_all(content.as_bytes()).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn tar(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in entries {
        let (mut header, target) = (tar::Header::new_gnu(), content.strip_prefix(LINK));
        let content = if target.is_some() { "" } else { content };
        // The builder's own setters refuse the paths that are under test.
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_link_name_literal(target.unwrap_or_default()).unwrap();
        header.set_entry_type(if target.is_some() {
            tar::EntryType::Symlink
        } else {
            tar::EntryType::Regular
        });
        header.set_size(content.len() as u64);
        header.set_cksum();
        tar.append(&header, content.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

type Format = fn(&[(&str, &str)]) -> Vec<u8>;
const FORMATS: [(&str, Format); 3] =
    [("team.zip", zip), ("team.tar", tar), ("team.tar.gz", |it| gzip(&tar(it)))];

#[test]
fn an_archive_installs_with_or_without_a_top_folder_and_is_followed() {
    for (name, format) in FORMATS {
        let sandbox = Sandbox::new();
        sandbox.write(format!("project/{name}"), format(&[("./tracks/a.yaml", TRACK)]));
        says(&sandbox.run(&["pack", "add", name]).ok(), &["Installed team: 1 track"]);
        let second = TRACK.replace("First", "Second");
        let nested = [
            ("x-main/a.txt", &*second),
            ("x-main/tracks/a.yaml", "-> ../a.txt"),
            ("__MACOSX/x-main/._a", ""),
        ];
        sandbox.write(format!("project/{name}"), format(&nested));
        says(&sandbox.run(&["pack", "update"]).ok(), &["Updated team"]);
        assert_eq!(listed(&sandbox, "Trial").unwrap()["description"], "Second.");
    }
}

#[test]
fn a_path_or_link_that_leads_out_installs_nothing() {
    for (name, format) in FORMATS {
        let sandbox = Sandbox::new();
        let outside = sandbox.root.join("outside.yaml");
        let (full, link) = (outside.to_str().unwrap(), format!("{LINK}{}", outside.display()));
        for bad in [
            ("../outside.yaml", "x"),
            ("tracks\\..\\..\\x", "x"),
            (full, "x"),
            ("tracks/b.yaml", "-> ../../x"),
            ("rules", &link),
        ] {
            sandbox.write(format!("project/{name}"), format(&[("tracks/a.yaml", TRACK), bad]));
            says(&sandbox.run(&["pack", "add", name]).stderr, &["leads out of the pack"]);
            assert!(!sandbox.home.exists() && !outside.exists());
        }
    }
}

#[test]
fn a_huge_a_cut_or_a_foreign_file_is_refused_by_name() {
    let sandbox = Sandbox::new();
    let whole = gzip(&tar(&[("tracks/a.yaml", TRACK)]));
    for (bytes, said) in [
        (tar(&[("big", &"0".repeat(65 << 20))]), "over 64 MiB"),
        (zip(&[(&"a/".repeat(40), "")]), "32 folders deep"),
        (whole[..whole.len() - 6].to_vec(), "cannot be unpacked"),
        (zip(&[("notes.txt", "")]), "holds no track"),
        (TRACK.into(), "is not a folder, a zip"),
    ] {
        sandbox.write("project/file", bytes);
        let ran = sandbox.run(&["pack", "add", "file"]);
        assert!(ran.code == 1 && ran.stderr.contains(said) && !sandbox.home.exists(), "{}", ran.stderr);
    }
}

#[test]
fn a_git_url_is_followed_and_a_tag_stays_put() {
    if !crate::kit::needs_programs(["git"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let commit = |version: &str, more: &str| {
        sandbox.write("team.git/tracks/a.yaml", TRACK);
        sandbox.write("team.git/pack.yaml", format!("id: team\nversion: {version}\n"));
        let script = format!(
            "git init -q; {more} git add .; git -c user.name=a -c user.email=a@example.com commit -qm a; git tag v{version}"
        );
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script]).current_dir(sandbox.root.join("team.git")).env_clear();
        finish(shell.env("HOME", &sandbox.user_home).env("PATH", std::env::var("PATH").unwrap()), "").ok();
    };
    let url = format!("file://{}/team.git", sandbox.root.display());
    commit("1", "");
    says(&sandbox.run(&["pack", "add", &url]).ok(), &["Installed team 1"]);
    commit("2", "");
    says(&sandbox.run(&["pack", "update", "team"]).ok(), &["Updated team 2"]);
    commit("3", "ln -s ../../outside tracks/b.yaml;");
    says(&sandbox.run(&["pack", "update"]).stderr, &["tracks/b.yaml leads out"]);
    says(&sandbox.run(&["pack", "add", &format!("{url}#v1")]).ok(), &["Updated team 1"]);
    says(&sandbox.run(&["pack", "update"]).ok(), &["team 1 is up to date"]);
    says(&sandbox.run(&["pack", "add", &format!("{url}#v9")]).stderr, &["git could not fetch", "v9"]);
    says(&sandbox.run(&["pack", "add", &format!("{url}/a.zip")]).stderr, &["downloads only through git"]);
    says(&sandbox.run(&["pack", "list"]).ok(), &["team 1: Trial", "team.git#v1"]);
}
