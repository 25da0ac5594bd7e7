//! Drills, and the skills that they prove.

use super::*;
use crate::support::Client;

const DRILL: &str = "how-many-suppliers";
const SOLUTION: &str = "tail -n +2 *.csv | cut -d, -f2 | sort -u | wc -l";

impl Mat {
    fn skill(&self, id: &str) -> Value {
        self.run(&["skills", "--json"])
            .json()
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["id"] == id)
            .unwrap()
            .clone()
    }

    fn due_drills(&self) -> Value {
        self.run(&["review", "--json"]).json()["drills"].take()
    }
}

#[test]
fn a_seed_gives_one_drill_and_earns_nothing() {
    let mat = Mat::new();
    let render = |seed| mat.run(&["render", "--drill", DRILL, "--seed", seed, "--json"]).json();
    assert!(render("7") == render("7") && render("7")["files"] != render("8")["files"] && !mat.home.exists());
    let shown = mat.pipe(&["drill", DRILL, "--seed", "7"], render("7")["solution"].as_str().unwrap()).ok();
    assert_says(&shown, "Another good way");
    assert_eq!(
        (&mat.stats()["player"]["xp"], &mat.skill("count-distinct")["state"]),
        (&json!(0), &json!("new"))
    );
}

#[test]
fn an_answer_that_is_typed_or_saved_fails_and_the_case_is_shown() {
    let mat = Mat::new();
    let arguments = ["drill", DRILL, "--seed", "7"];
    let shown = mat.pipe(&arguments, SOLUTION).ok();
    let answer = shown.lines().find(|line| line.trim().parse::<u32>().is_ok()).unwrap();
    let typed = mat.pipe(&arguments, &format!("echo {answer}\necho {answer} > n\ncat n\n"));
    assert_eq!(typed.code, 1);
    assert_says(&typed.stdout, "The right result there is");
    mat.pipe(&arguments, "column=2\ncut -d, -f$column *.csv | sed 1d | sort -u > names\nwc -l names\n").ok();
}

#[test]
fn two_unaided_days_make_a_skill_solid_and_time_fades_it() {
    let mat = Mat::new();
    for (day, lines, state) in [
        ("03-01", SOLUTION, "learning"),
        ("03-01", SOLUTION, "learning"),
        ("03-02", &format!(":hint\n{SOLUTION}"), "learning"),
        ("03-04", SOLUTION, "solid"),
    ] {
        mat.at(&format!("2027-{day}T09:00:00Z"));
        mat.pipe(&["drill", DRILL], lines).ok();
        assert_eq!(mat.skill("count-distinct")["state"], state, "{day}");
    }
    assert_eq!((mat.due_drills(), &mat.stats()["solid_skills"]), (json!([]), &json!(["count-distinct"])));
    mat.at("2028-03-01T09:00:00Z");
    assert_eq!(
        (mat.due_drills(), &mat.skill("count-distinct")["state"]),
        (json!(["count-distinct"]), &json!("fading"))
    );
    assert_eq!(mat.pipe(&["drill"], ":skip\n").code, 1);
    assert_eq!(mat.mcp().read("miyagi://insights")["drillsAfterAWeek"], 0.0);
}

#[test]
fn what_a_model_types_makes_nothing_solid_and_a_form_does() {
    for connect in [Client::legacy, Client::modern] {
        let mat = Mat::new();
        for day in ["01", "05"] {
            mat.at(&format!("2027-03-{day}T09:00:00Z"));
            let mut client = connect(mat.command(&["mcp"]), json!({}));
            let opened = client.call("drill", json!({"skill": DRILL}));
            assert!(
                !opened.to_string().contains("sort -u")
                    && says(opened["card"].as_str().unwrap(), "miyagi drill")
            );
            let ran = client.call("run_teaching_command", json!({"command": SOLUTION}));
            assert_says(ran["card"].as_str().unwrap(), "with help from your assistant");
            assert!(ran["xp_awarded"].as_u64() >= Some(20));
            assert_eq!(client.call("run_teaching_command", json!({"command": "ls"}))["in_practice"], true);
        }
        assert_eq!(mat.skill("count-distinct")["state"], "learning");
        for day in ["06", "09"] {
            mat.at(&format!("2027-03-{day}T09:00:00Z"));
            let typing = |_: &Value| json!({"action": "accept", "content": {"command": SOLUTION}});
            let mut client = connect(mat.command(&["mcp"]), json!({"elicitation": {}})).answering(typing);
            assert_eq!(client.call("drill", json!({"skill": DRILL}))["passed"], true);
        }
        assert_eq!(mat.skill("count-distinct")["state"], "solid");
    }
}

#[test]
fn an_absolute_path_is_the_same_in_every_copy() {
    let (mat, id) = (Mat::new(), "first-of-several-copies");
    let drill = mat.run(&["render", "--drill", id, "--seed", "7", "--json"]).json();
    mat.pipe(&["drill", id, "--seed", "7"], drill["solution"].as_str().unwrap()).ok();
}

#[test]
fn looking_the_solution_up_is_the_last_hint() {
    let mat = Mat::new();
    mat.stand_in("miyagi", "true");
    assert_says(
        &mat.pipe(&["drill", DRILL], &format!("miyagi render --drill {DRILL}\n{SOLUTION}")).ok(),
        "with 3 hints",
    );
}

#[test]
fn a_drill_confirms_nothing_beyond_its_own_files() {
    let mat = Mat::new();
    let outside = mat.write("project/kept/file", "mine");
    let lines =
        format!("{DESTRUCTIVE}\nrm -r {}\nmkdir -p a/b\nrm -r a\n", outside.parent().unwrap().display());
    let shown = mat.pipe(&["drill", DRILL], &lines).stdout;
    assert_eq!((shown.matches("Not run").count(), mat.runs(), outside.exists()), (2, 0, true));
    assert_says(&shown, "Deleted `a/`");
}

#[test]
fn running_a_program_is_no_strength() {
    let mat = Mat::new();
    mat.script("git --version\ngit version\ngit  --version\ngit -v\n");
    assert!(!mat.mcp().call("get_user_stats", json!({}))["card"].as_str().unwrap().contains("Strengths"));
}

#[test]
fn a_skipped_or_hinted_challenge_returns_and_few_skills_are_new_each_day() {
    let mat = Mat::new();
    mat.script(":step 5\n:skip\n:step 9\n:hint\n");
    assert!(mat.due_drills().as_array().unwrap().contains(&json!("hidden-files")));
    assert!(!mat.due_drills().as_array().unwrap().contains(&json!("make-folders")));
    mat.script(&mat.solutions(BASICS)[8]);
    assert!(mat.due_drills().as_array().unwrap().contains(&json!("make-folders")));

    let mat = Mat::new();
    mat.script(&mat.solutions(BASICS)[..15].join("\n"));
    assert_eq!((mat.due_drills(), &mat.skill("copy-files")["state"]), (json!([]), &json!("learning")));
    mat.at("2027-03-02T09:00:00Z");
    assert_eq!((mat.due_drills().as_array().unwrap().len(), &mat.stats()["review"]["due"]), (3, &json!(13)));
}

#[test]
fn the_bare_command_offers_todays_session() {
    let mat = Mat::new();
    mat.pipe(&["drill", "count-distinct"], ":skip\n");
    mat.at("2027-03-02T09:00:00Z");
    let mut terminal = Terminal::start(&mat.command(&[]));
    terminal.until_shown("Start it?");
    assert_says(&terminal.enter(""), "Drill 1 of 1");
    assert_says(&terminal.enter(":skip"), "Command Line Basics, step 1");
}

#[test]
fn placement_sends_someone_who_can_do_nothing_to_the_start() {
    let mat = Mat::new();
    let shown = mat.pipe(&["place"], &":skip\n".repeat(12)).ok();
    assert_says(&shown, "Start at Command Line Basics, step 1");
    assert_eq!(mat.due_drills(), json!([]));
}

#[test]
fn a_released_home_has_its_passed_steps_as_learning() {
    let skills = crate::released::home("925aab9").run(&["skills", "--json"]).json();
    let states: Vec<&Value> = skills.as_array().unwrap().iter().map(|it| &it["state"]).collect();
    assert!(states.contains(&&json!("learning")) && !states.contains(&&json!("solid")));
}

const PACK_DRILL: &str =
    "- {id: own, skills: [mine], let: {f: word()}, files: {'{{ f }}': '{{ number(1, 999999) }}'},
  goal: 'Print {{ f }}.', nudge: a, tool: b, solution: 'cat {{ f }}', wrong: [ls], right: ['head {{ f }}']}";

#[test]
fn a_pack_adds_skills_and_drills_once_it_is_agreed_to() {
    let mat = Mat::new();
    let skills =
        |text: &str| mat.write("project/p/content/skills/a.yaml", format!("area: Ours\nskills: [{text}]"));
    mat.write("project/p/content/drills/a.yaml", PACK_DRILL);
    for (written, problem) in [
        ("{id: mine, can: Do it, after: [mine]}", "comes after itself"),
        ("{id: mine, can: Do it, after: [nothing]}", "no skill for `nothing`"),
        ("{id: mine, can: Do it}, {id: bare, can: Do more}", "no drill of the skill for `bare`"),
    ] {
        skills(written);
        assert_says(&mat.run(&["check", "p"]).stdout, problem);
    }
    skills("{id: mine, can: Do it, after: [read-a-file]}");
    assert_says(&mat.run(&["check", "p", "--walk"]).ok(), "Drills: 1 proved");
    assert_eq!(mat.run(&["pack", "add", "p"]).code, 1);
    mat.run(&["pack", "add", "p", "--yes"]).ok();
    mat.pipe(&["drill", "mine"], "cat *\n").ok();
    mat.write("miyagi/packs/p/content/drills/a.yaml", PACK_DRILL.replace("nudge", "setup: touch x, nudge"));
    assert_says(&mat.run(&["drill", "mine"]).stderr, "nobody has agreed");
    for (from, to, problem) in [
        ("[ls]", "['tail {{ f }}']", "a wrong answer passes"),
        ("number(1, 999999)", "1", "the same on other data"),
    ] {
        mat.write("project/p/content/drills/a.yaml", PACK_DRILL.replace(from, to));
        assert_says(&mat.run(&["check", "p", "--walk"]).stdout, problem);
    }
}
