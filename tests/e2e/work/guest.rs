//! The hook in each real shell, on a terminal, beside whatever else is there.

use std::fs;
use std::os::unix::fs::symlink;

use super::{SECRET, noted, stored};
use crate::dojo::terminal::Terminal;
use crate::kit::needs_programs;
use crate::support::{BINARY, Sandbox};

struct Shell {
    program: &'static str,
    file: &'static str,
    /// A prompt that shows the last status.
    prompt: &'static str,
    /// Loads the hook of PROGRAM.
    load: &'static str,
    /// Another's hook, which adds the status that it sees to `~/seen`.
    other: &'static str,
    /// Prints the last status.
    status: &'static str,
    pid: &'static str,
    /// Succeeds, and is part of the shell.
    idle: &'static str,
}

const BASH: Shell = Shell {
    program: "bash",
    file: ".bashrc",
    prompt: "PS1='[$?] $ '; HISTCONTROL=",
    load: "eval \"$(PROGRAM init bash)\"",
    other: "PROMPT_COMMAND=\"echo \\$? >> ~/seen${PROMPT_COMMAND:+; $PROMPT_COMMAND}\"",
    status: "echo was $?",
    pid: "echo pid $$",
    idle: "true",
};
const ZSH: Shell = Shell {
    program: "zsh",
    file: ".zshrc",
    prompt: "PS1='[%?] $ '",
    load: "eval \"$(PROGRAM init zsh)\"",
    other: "other() { echo $? >> ~/seen }; precmd_functions+=(other)",
    ..BASH
};
const FISH: Shell = Shell {
    program: "fish",
    file: ".config/fish/config.fish",
    prompt: "set fish_greeting; set fish_autosuggestion_enabled 0; function fish_prompt; echo \"[$status] \\$ \"; end",
    load: "PROGRAM init fish | source",
    other: "function other --on-event fish_postexec; echo $status >> ~/seen; end",
    status: "echo was $status",
    pid: "echo pid $fish_pid",
    idle: "true",
};
const PWSH: Shell = Shell {
    program: "pwsh",
    file: ".config/powershell/Microsoft.PowerShell_profile.ps1",
    prompt: "Set-PSReadLineOption -PredictionSource None\nfunction prompt { \"[$(if ($?) { 0 } else { $LASTEXITCODE })] $ \" }",
    load: "Invoke-Expression (& PROGRAM init powershell | Out-String)",
    other: "$old = $function:prompt\nfunction prompt { $text = & $old; Add-Content ~/seen $text[1]; $text }",
    status: "\"was $(if ($?) { 0 } else { $LASTEXITCODE })\"",
    pid: "\"pid $PID\"",
    idle: "$null = 1",
};

impl Shell {
    fn loading(&self, program: &str) -> String {
        self.load.replace("PROGRAM", program)
    }

    /// `fail N` is a program that exits with N.
    fn home(&self, lines: &[&str]) -> Sandbox {
        let sandbox = Sandbox::new();
        symlink(BINARY, sandbox.bin.join("miyagi")).unwrap();
        sandbox.stand_in("fail", "exit \"$1\"");
        // Without this, fish starts a job that reads every manual page.
        fs::create_dir_all(sandbox.user_home.join(".local/share/fish/generated_completions")).unwrap();
        sandbox.write(sandbox.user_home.join(self.file), format!("{}\n{}\n", self.prompt, lines.join("\n")));
        sandbox
    }

    fn open(&self, sandbox: &Sandbox) -> Terminal {
        let mut command = sandbox.program(self.program, &[]);
        command
            .env("LANG", "C.UTF-8")
            .env("POWERSHELL_UPDATECHECK", "Off")
            .env("POWERSHELL_TELEMETRY_OPTOUT", "1");
        let mut terminal = Terminal::sized(&command, 900, 80);
        let opening = terminal.opening();
        assert!(!opening.to_lowercase().contains("error"), "{opening}");
        terminal
    }

    /// A failure is noted once, and the prompt and the next command still see its status.
    #[track_caller]
    fn keeps_the_status(&self, terminal: &mut Terminal, sandbox: &Sandbox) {
        terminal.command(self.idle);
        let shown = terminal.command("fail 7");
        assert!(terminal.typed() == "[7] $ " && shown.lines().count() == 2, "{shown}");
        assert!(terminal.command(self.status).contains("was 7"));
        assert_eq!((terminal.typed(), noted(sandbox)), ("[0] $ ".into(), vec!["fail 7 7".into()]));
    }

    fn is_set_up_and_explains(&self) {
        if !needs_programs([self.program]) {
            return;
        }
        let sandbox = self.home(&[]);
        sandbox.run(&["setup", self.program]).ok();
        let mut terminal = self.open(&sandbox);
        self.keeps_the_status(&mut terminal, &sandbox);
        for line in
            [&format!("fail 3 --password {SECRET}"), "", " fail 4", "fail 130", "fail 5", "", "fail 5"]
        {
            terminal.command(line);
        }
        assert_eq!(noted(&sandbox)[1..], ["fail 3 --password *** 3", "fail 5 5", "fail 5 5"]);
        sandbox.write("project/notes.txt", "");
        terminal.command("cat ntoes.txt");
        terminal.command(self.idle);
        let card = terminal.command("miyagi why");
        assert!(card.contains("Why cat ntoes.txt failed") && card.contains("notes.txt"), "{card}");
        terminal.command("gti status");
        let card = terminal.command("miyagi why");
        assert!(card.contains("Why gti status failed") && card.contains("typo for git"), "{card}");
        assert!(!stored(&sandbox).contains(SECRET));
    }

    fn is_polite(&self) {
        if !needs_programs([self.program]) {
            return;
        }
        let ours = self.loading("miyagi");
        for lines in [[self.other, &ours, &ours], [&ours, self.other, &ours]] {
            let sandbox = self.home(&lines);
            let mut terminal = self.open(&sandbox);
            self.keeps_the_status(&mut terminal, &sandbox);
            let seen = fs::read_to_string(sandbox.user_home.join("seen")).unwrap();
            assert!(seen.ends_with("0\n7\n0\n"), "{seen}");
        }
    }

    /// Linux adds a child's page faults to its parent's count, so even a subshell shows.
    fn starts_no_process(&self) {
        if !cfg!(target_os = "linux") || !needs_programs([self.program]) {
            return;
        }
        let sandbox = self.home(&[&self.loading("miyagi")]);
        let mut terminal = self.open(&sandbox);
        let shown = terminal.command(self.pid);
        let pid = shown.lines().find_map(|line| line.strip_prefix("pid ")).unwrap();
        let faults = || {
            fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().split(' ').nth(10).unwrap().to_owned()
        };
        terminal.command(self.idle);
        let before = faults();
        for line in [self.idle, "", self.idle] {
            terminal.command(line);
        }
        assert_eq!(faults(), before);
        terminal.command("gti");
        assert_ne!(faults(), before);
    }

    fn lives_beside_starship_and_zoxide(&self) {
        if !needs_programs([self.program, "starship", "zoxide"]) {
            return;
        }
        let [ours, starship, zoxide] = ["miyagi", "starship", "zoxide"].map(|program| self.loading(program));
        for lines in [[&*ours, &starship, &zoxide], [&starship, &ours, &zoxide], [&starship, &zoxide, &ours]]
        {
            let sandbox = self.home(&lines);
            let theme = "add_newline = false\nformat = '* $status'\n[status]\ndisabled = false\nsuccess_symbol = 'a'\nformat = '\\[$status\\] dojo > '";
            sandbox.write("user/.config/starship.toml", theme);
            sandbox.write("project/shed/rake", "");
            let mut terminal = self.open(&sandbox);
            terminal.command("cd shed");
            terminal.command("fail 7");
            assert_eq!(terminal.typed(), "* [7] dojo > ", "{lines:?}");
            assert!(terminal.command("zoxide query shed").contains("project/shed"), "{lines:?}");
            assert_eq!(
                (terminal.typed(), noted(&sandbox)),
                ("* [0] dojo > ".into(), vec!["fail 7 7".into()]),
                "{lines:?}"
            );
        }
    }
}

macro_rules! in_each_shell {
    ($($name:ident: $shell:ident),*) => {$(
        mod $name {
            #[test]
            fn setup_adds_a_hook_that_notes_failures_for_why() { super::$shell.is_set_up_and_explains() }
            #[test]
            fn another_hook_still_sees_the_status() { super::$shell.is_polite() }
            #[test]
            fn a_success_starts_no_process() { super::$shell.starts_no_process() }
            #[test]
            fn it_lives_beside_starship_and_zoxide() { super::$shell.lives_beside_starship_and_zoxide() }
        }
    )*};
}

in_each_shell!(bash: BASH, zsh: ZSH, fish: FISH, pwsh: PWSH);

#[test]
fn bash_keeps_any_form_of_prompt_command_and_its_strict_options() {
    let (ours, log) = (BASH.loading("miyagi"), "'echo $? >> ~/seen'");
    for lines in [
        format!("PROMPT_COMMAND={log}\n{ours}"),
        format!("PROMPT_COMMAND={log}'; '\n{ours}"),
        format!("PROMPT_COMMAND={log}' # mine'\n{ours}"),
        format!("PROMPT_COMMAND=(true {log})\n{ours}"),
        format!("{ours}\nPROMPT_COMMAND+=({log})"),
        format!("{ours}\nPROMPT_COMMAND={log}"),
        format!("set -u -o pipefail -o noclobber\n{ours}\nPROMPT_COMMAND+=({log})"),
    ] {
        let sandbox = BASH.home(&[&lines]);
        let mut terminal = BASH.open(&sandbox);
        BASH.keeps_the_status(&mut terminal, &sandbox);
        assert_eq!(fs::read_to_string(sandbox.user_home.join("seen")).unwrap(), "0\n0\n7\n0\n", "{lines}");
        terminal.command("fail 2 | fail 3");
        assert!(terminal.command("echo was ${PIPESTATUS[*]}").contains("was 2 3"), "{lines}");
        terminal.command("fail 2 last");
        assert!(terminal.command("echo was $_").contains("was last"), "{lines}");
    }
}

#[test]
fn bash_never_blames_an_older_line_for_one_that_history_left_out() {
    for control in ["ignoreboth", "ignoreboth:erasedups"] {
        let sandbox =
            BASH.home(&[&format!("HISTCONTROL={control} HISTIGNORE='fail 9*'"), &BASH.loading("miyagi")]);
        let mut terminal = BASH.open(&sandbox);
        for line in [
            "true",
            " fail 4",
            "fail 5",
            "fail 5",
            "",
            "echo a | cat",
            " fail 1 | fail 6",
            "fail 9",
            "fi",
            "fail 5",
        ] {
            terminal.command(line);
        }
        assert_eq!(noted(&sandbox), ["fail 5 5", "fail 5 5", "fi 2", "fail 5 5"], "{control}");
    }
}

#[test]
fn powershell_hands_a_cmdlets_error_to_why_alone() {
    if !needs_programs(["pwsh"]) {
        return;
    }
    let sandbox = PWSH.home(&[&PWSH.loading("miyagi")]);
    let mut terminal = PWSH.open(&sandbox);
    terminal.command("Get-Content gone.txt");
    let why = terminal.command("miyagi why --json");
    assert!(why.contains(r#""text_from": "shell""#) && why.contains(r#""matched": true"#), "{why}");
    assert!(
        !terminal.command("printenv").contains("Cannot find") && !stored(&sandbox).contains("Cannot find")
    );
}

#[test]
fn the_third_slip_earns_one_line_at_the_prompt() {
    let sandbox = BASH.home(&[&BASH.loading("miyagi")]);
    let mut terminal = BASH.open(&sandbox);
    let spoke = [0; 4].map(|_| terminal.command("gti status").contains("miyagi: that slip"));
    assert_eq!((spoke, terminal.typed()), ([false, false, true, false], "[127] $ ".into()));
}

#[test]
fn in_tmux_the_error_is_read_from_the_pane_and_is_not_stored() {
    if !needs_programs(["tmux"]) {
        return;
    }
    let sandbox = BASH.home(&[&BASH.loading("miyagi")]);
    sandbox
        .stand_in("deploy", "echo x >> ~/runs; echo 'cat: zebra.cfg: No such file or directory' >&2; exit 1");
    let socket = sandbox.root.join("tmux");
    let words =
        ["-S", socket.to_str().unwrap(), "-f", "/dev/null", "new", "bash", ";", "set", "destroy-unattached"];
    let mut terminal = Terminal::sized(&sandbox.program("tmux", &words), 60, 80);
    for (line, shown) in
        [("", "[0] $"), ("deploy\r", "[1] $"), ("echo later$?\r", "later1"), ("miyagi why\r", "run again")]
    {
        terminal.send(line);
        terminal.until_shown(shown);
    }
    let screen = terminal.screen().contents();
    assert!(screen.contains("tmux's pane") && screen.matches("zebra.cfg").count() > 1, "{screen}");
    assert_eq!(fs::read_to_string(sandbox.user_home.join("runs")).unwrap(), "x\n");
    assert!(!stored(&sandbox).contains("zebra"));
}
