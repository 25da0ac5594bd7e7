use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

/// A client whose model always says `reply`, and a count of how often it was asked.
fn sampling(
    era: fn(Command, Value) -> Client,
    sandbox: &Sandbox,
    reply: String,
) -> (Client, Arc<AtomicUsize>) {
    let asked = Arc::new(AtomicUsize::new(0));
    let count = Arc::clone(&asked);
    let mut client = era(server(sandbox), json!({"sampling": {}})).answering(move |_| {
        count.fetch_add(1, Ordering::Relaxed);
        json!({"role": "assistant", "model": "test", "content": {"type": "text", "text": reply}})
    });
    drill(&mut client);
    (client, asked)
}

#[test]
fn a_model_can_only_upgrade_prose() {
    for era in ERAS {
        for (opinion, reply, correct, times) in [
            (
                r#"{"correct": true, "reason": "Same meaning."}"#,
                "it counts the matching lines, one short of four",
                true,
                1,
            ),
            (r#"{"correct": true}"#, "5", false, 0),
            (r#"{"correct": false}"#, "3", true, 0),
            ("I cannot say.", "something long and unclear", false, 1),
        ] {
            let sandbox = Sandbox::new();
            let (mut client, asked) = sampling(era, &sandbox, opinion.to_owned());
            let quiz_id = run(&mut client, "grep -c x /dev/null")["quiz_id"].clone();
            assert_eq!(answer(&mut client, &quiz_id, reply)["correct"], correct, "{reply}");
            assert_eq!(asked.load(Ordering::Relaxed), times, "{reply}");
        }
    }
}

#[test]
fn a_question_is_written_for_an_unknown_program_kept_and_reviewed() {
    let written = json!({"question": "What does frob do to a widget?", "choices": ["Turns it over", "Deletes it", "Copies it"], "answer": "Turns it over", "explanation": "Frobbing is turning a widget over.", "level": "Junior"});
    for era in ERAS {
        let sandbox = Sandbox::new();
        sandbox.stand_in("frob", "echo ran >> ran");
        let (mut client, _) = sampling(era, &sandbox, format!("```json\n{written}\n```"));
        assert!(run(&mut client, "frob")["quiz_id"].as_str().unwrap().starts_with("gen:frob:"));
        assert_eq!(std::fs::read_to_string(sandbox.project.join("ran")).unwrap(), "ran\n");

        set_clock(&sandbox, "2027-03-02T09:00:00Z");
        let mut later = start(&sandbox);
        let asked = later.call("review_due_items", json!({}))["asked"][0].clone();
        assert_eq!(answer(&mut later, &asked["quiz_id"], "turns it over")["xp_awarded"], 30);
    }
}

#[test]
fn an_invalid_question_gives_way_to_the_bank() {
    let sandbox = Sandbox::new();
    sandbox.stand_in("frob", "true");
    let written = json!({"question": "Short?", "choices": ["a", "a"], "answer": "b", "explanation": "."});
    let (mut client, asked) = sampling(Client::legacy, &sandbox, written.to_string());
    drop(seasoned(&sandbox));
    let quiz_id = run(&mut client, "frob")["quiz_id"].as_str().unwrap().to_owned();
    assert!(!quiz_id.is_empty() && !quiz_id.starts_with("gen:"));
    assert_eq!(asked.load(Ordering::Relaxed), 1);
    assert!(!sandbox.home.join("generated-quizzes.json").exists());
}
