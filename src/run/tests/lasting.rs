//! The lasting shell behaves as bash does, and the screen reads each line as it will.

use super::*;

/// Harmless lines that set and show every kind of state.
const LINES: &str = r#"
true
false
(exit 7)
echo $?
false | true | (exit 4)
echo "${PIPESTATUS[@]}"
x=5
x="a  b"; y=$x
unset x
echo "[$x|$y]"
echo $((n += 2))
export x
export -n x
sh -c 'echo "child:$x"'
list=(a "b c")
list+=(d)
echo "${#list[@]} ${list[1]}"
declare -i count=3; count+=4; echo $count
greet() { echo "hi $1"; return 3; }
greet you
unset -f greet
alias say='echo said'
say it
unalias -a
set -o pipefail
set +o pipefail
set -f
set +f
set -C
shopt -s nullglob
shopt -u nullglob
echo *.none *.txt
umask 077
umask
echo text > a.txt
cat a.txt
rm -f a.txt
mkdir -p d/e && cd d
cd - > /dev/null
echo "${PWD##*/top}"
pushd . > /dev/null; dirs -p | wc -l
set -- one "two three"
shift
echo "$# $1"
IFS=,; pair=p,q
unset IFS
printf '<%s>' $pair; echo
read -r word <<< "some text"
echo "$word" # a comment
trap 'echo caught' USR1; kill -USR1 $$
trap -p USR1
(exit 5) & wait $!
exec 7>> log
echo more >&7
for i in 1 2; do echo $i; done
if [ -n "$i" ]; then echo set; fi
no-such-program
"#;

#[test]
fn seeded_sequences_give_what_plain_bash_gives() {
    let lines: Vec<&str> = LINES.trim().lines().collect();
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let sequence: Vec<&str> = (0..12).map(|_| lines[random.usize(..lines.len())]).collect();
        let mut desk = Desk::new(Shell::Posix);
        let [plain, ours] = ["plain/top", "ours/top"].map(|name| desk.root.join(name));
        [&plain, &ours].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
        desk.cwd = ours;
        let outcomes: Vec<Outcome> = sequence.iter().map(|line| desk.run(line)).collect();
        let expected = std::process::Command::new("bash")
            .args(["--norc", "-O", "expand_aliases", "-c", &format!(":\n{}", sequence.join("\n"))])
            .env_clear()
            .envs([("PATH", "/usr/bin:/bin")])
            .current_dir(plain)
            .output()
            .unwrap();
        let printed: String = outcomes.iter().map(|outcome| outcome.stdout.as_str()).collect();
        let wanted = (String::from_utf8(expected.stdout).unwrap(), expected.status.code());
        assert_eq!((printed, outcomes[11].exit_code), wanted, "{sequence:#?}");
    }
}

#[test]
fn a_shell_that_ends_is_replaced_in_the_same_place() {
    for (ending, code) in [
        ("exit 7", Some(7)),
        ("exec true", Some(0)),
        ("set -e; false", Some(1)),
        ("kill -KILL $$", None),
        ("kill -HUP $$; sleep 5", None),
    ] {
        let mut desk = Desk::new(Shell::Posix);
        desk.run("mkdir 'a b' && cd 'a b'; export A='x\"$`\\\né'; own=1");
        let ended = desk.run(ending);
        assert_eq!((ended.exit_code, ended.new_shell), (code, true), "{ending}");
        let after = desk.run(r#"false; printf %s "$A${own-unset}""#);
        assert_eq!(
            (after.stdout.as_str(), after.cwd, after.new_shell),
            ("x\"$`\\\néunset", desk.root.join("a b"), false)
        );
    }
}

#[test]
fn nothing_that_a_line_does_to_the_shell_hangs_it() {
    let mut desk = Desk::new(Shell::Posix);
    desk.run("own=kept");
    for line in [
        "exec >/dev/null 2>&1 <&-",
        "kill -STOP $$",
        "set -uv",
        "}",
        "cat <<EOF",
        "echo \\",
        "alias b='{'",
        "kill -INT $$",
        "printf '\\0B9\\0S0\\0E\\0'; false",
    ] {
        desk.run(line);
        assert_eq!(desk.run("echo $own").stdout, "kept\n", "{line}");
    }
    desk.run("echo a last");
    assert_eq!(desk.run("echo $_").stdout, "last\n");
}

#[test]
fn a_time_limit_ends_the_line_and_keeps_the_shell_and_its_jobs() {
    let mut desk = Desk::new(Shell::Posix);
    let job = desk.run("own=kept; sleep 300 & echo $!").stdout;
    for line in [
        "sleep 300; touch after",
        "while :; do :; done",
        "while :; do sleep 1; done",
        "wait",
        "sh -c 'trap \"\" TERM INT; sleep 300'",
    ] {
        desk.options.timeout = Duration::from_millis(200);
        let outcome = desk.run(line);
        assert!(
            outcome.timed_out && !outcome.new_shell && !outcome.stderr.contains("tcsetattr"),
            "{line}: {outcome:?}"
        );
        desk.options.timeout = DEFAULT_TIMEOUT;
        assert_eq!(desk.run("echo $own; ls").stdout, "kept\n", "{line}");
    }
    assert!(is_alive(&job));
    desk.options.timeout = Duration::from_millis(200);
    assert!(desk.run("trap '' INT; while :; do :; done").new_shell);
}

#[test]
fn the_screen_reads_a_line_with_what_the_shell_holds() {
    for (earlier, held, spared) in [
        ("alias tidy='rm -rf'", "tidy x", "echo tidy x"),
        ("alias ls='ls -l' go='ls; rm -rf'", "go x", "ls \"it's\""),
        ("tidy() { \"$@\" -rf x; }; Tidy() { :; }", "false && tidy() { :; }; tidy rm", "Tidy ls"),
        ("inner() { rm -rf \"$1\"; }; outer() { inner \"$1\"; }", "outer x", "type outer"),
        ("how=-rf", "rm $how x", "echo $how"),
        ("how=-rf", "false && how=-i; rm $how x", "how=-i; rm $how x"),
        ("words=(rm -rf x)", "\"${words[@]}\"", "echo ${words[1]}"),
        ("set -- rm -rf x", "\"$@\"", "echo \"$@\""),
        ("IFS=,; all=rm,-rf,x", "$all", "echo $all"),
        ("next=true; trap '$next' USR1", "next='rm -rf x'", "next=ls"),
        ("trap 'rm -rf x' EXIT", "exit", "ls"),
    ] {
        let mut desk = Desk::new(Shell::Posix);
        desk.run(earlier);
        assert!(desk.screen(held).needs_confirmation(), "{earlier}: {held}");
        assert!(!desk.screen(spared).needs_confirmation(), "{earlier}: {spared}");
    }
}

#[test]
fn history_is_filled_in_before_a_line_is_screened() {
    let mut desk = Desk::new(Shell::Posix);
    desk.run("false");
    desk.lasting.remember("echo one two");
    for (typed, on_terminal, filled) in [
        ("sudo !!", false, "sudo echo one two"),
        ("ls !$", false, "ls two"),
        ("^one^1", true, "echo 1 two"),
        ("echo \"a!!\"", false, "echo \"a!!\""),
        ("echo \"a!!\" '!!'", true, "echo \"aecho one two\" '!!'"),
        ("echo $! [!a]", true, "echo $! [!a]"),
    ] {
        assert_eq!(desk.lasting.recall(typed, on_terminal).unwrap(), filled);
    }
    assert!(desk.lasting.recall("!nothing", true).is_err());
    assert_eq!(desk.run("echo $?; history").stdout, "1\n    1  echo one two\n");
}
