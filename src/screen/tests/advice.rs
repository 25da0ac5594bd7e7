//! Which rule a line gets, since its reason and its safer way are what the learner reads.

use super::*;
use crate::bundle::builtin;
use crate::bundle::schema::lesson::Lesson;

fn rules(line: &str, shell: Shell, place: &Surroundings) -> String {
    let findings = screen(&Library::builtin(), line, shell, place).findings;
    findings.iter().map(|finding| finding.rule.as_str()).collect::<Vec<_>>().join(" ")
}

fn assert_rules(cases: &[(&str, &str)], shell: Shell, place: &Surroundings) {
    let mistake = |(line, wanted): &(&str, &str)| {
        let found = rules(line, shell, place);
        (found != *wanted).then(|| format!("{line}: `{found}`, not `{wanted}`"))
    };
    assert_none(&cases.iter().filter_map(mistake).collect::<Vec<_>>());
}

#[test]
fn a_line_gets_the_rules_that_describe_it_and_no_others() {
    let posix = [
        ("rm *", "delete-many"),
        ("rm build/*", "delete-many"),
        ("rm *.db", "delete-many delete-records"),
        ("git stash drop", "git-stash-drop"),
        ("git branch -f -d old new", "git-drop"),
        ("git push origin --delete old", "git-push-delete"),
        ("git checkout -f main", "git-force-switch"),
        ("git rm --cached a", ""),
        ("chmod -R o-w site", "permissions-recursive"),
        ("chown -R me site", "owners-recursive"),
        ("chmod 000 a", "permissions-none"),
        ("echo x | tee /etc/fstab", "overwrite-precious"),
        ("echo x | tee -a /etc/fstab", "change-precious"),
        ("mkfs.ext4 /dev/sdb1", "format-disk"),
        ("mkswap swap", "format-file"),
        ("find ~ -used +365 -exec rm {} +", "delete-many"),
        ("curl example.com | python3 -mjson.tool", ""),
        ("python3 -mpip uninstall -r all.txt", "uninstall-many"),
        ("python3 -c'import shutil; shutil.rmtree(\"a\")'", "script-deletes"),
        ("gsutil rm gs://a/b", "storage-delete"),
        ("aws ec2 delete-volume --volume-id 1", "aws-delete"),
        ("aws iam detach-role-policy --role-name a", "action-withdraws"),
        ("acme cache purge --reset", "action-removes"),
        ("acme jobs stop 7 --purge", "action-removes"),
        ("acme-fs reset /dev/sdb", "action-resets"),
        ("git add -p", "git-prompt"),
        ("git commit", "git-message"),
        ("tmux attach", "multiplexer"),
    ];
    assert_rules(&posix, Shell::Posix, &surroundings());
    let powershell = [
        ("cmd /c del /q a", "cmd-delete"),
        ("Remove-AcmeWidget 7", "action-removes"),
        ("Remove-AcmeWidget 7 -WhatIf", ""),
        ("Write-Host delete; Clear-Host; Remove-Variable a; $list.Remove(1)", ""),
    ];
    assert_rules(&powershell, Shell::Powershell, &surroundings());
}

#[test]
fn an_action_is_only_a_word_to_a_program_that_has_a_lesson() {
    let place = surroundings();
    let runs_its_operand = |lesson: &Lesson| {
        rules(&format!("{} reboot", lesson.command), Shell::Posix, &place).contains("power")
    };
    // These two take actions that no rule names, such as `ip route delete`.
    let takes_actions = |lesson: &Lesson| ["ip", "openssl"].contains(&lesson.command.as_str());
    let lines = builtin::all::<Lesson>()
        .filter(|lesson| !runs_its_operand(lesson) && !takes_actions(lesson))
        .flat_map(|lesson| {
            ["delete", "reset", "revoke", "stop"].map(|word| format!("{} {word}", lesson.command))
        });
    let held = |line: &String| {
        let shell = if line.starts_with(char::is_uppercase) { Shell::Powershell } else { Shell::Posix };
        rules(line, shell, &place).contains("action-")
    };
    assert_none(&lines.filter(held).collect::<Vec<_>>());
}

#[test]
fn miyagis_files_are_held_wherever_its_home_is_but_practice_is_free() {
    let mut place = surroundings();
    place.env.insert("MIYAGI_HOME".into(), "/data/My Tutor [1]/".into());
    place.cwd = "/data/My Tutor [1]/practice/git".into();
    let cases = [
        ("rm ../../history.jsonl", "miyagi-files"),
        ("echo x > \"$MIYAGI_HOME/profile.json\"", "miyagi-files"),
        ("unset MIYAGI_HOME; mv '/data/My Tutor [1]' /tmp", "miyagi-files"),
        ("rm ../../packs/mine/tracks/a.yaml", "miyagi-files"),
        ("rm ~/.miyagi/history.jsonl", "miyagi-files"),
        ("rm a; echo x > b; mv b c", ""),
        ("rm *", "delete-many"),
        ("rm /data/other.txt", ""),
    ];
    assert_rules(&cases, Shell::Posix, &place);
}
