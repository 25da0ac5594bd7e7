//! The pages that deal with other people: shared lessons, and a class.

use super::*;
use crate::class::{hand_in, stuck_learner};

#[test]
fn a_lesson_is_shared_previewed_and_then_imported() {
    let (from, to) = (Sandbox::new(), Sandbox::new());
    let [ours, theirs] = [&from, &to].map(Dashboard::start);
    ours.follow(&ours.upload("/settings/import", &json!([lesson("a")]).to_string()));
    assert!(ours.change("/lessons/a", "do=understood").contains("Marked as understood"));
    assert!(ours.page("/lessons/a?share=link&by=").contains("lesson#devcoach:lesson:1:"));
    let file = ours.get(&format!("/lessons/a?share=file&by={}", encoded("<b>Sender")));
    assert!(file.header("content-disposition").contains("a.devcoach.md"));
    let preview = theirs.upload("/import", &file.body).body;
    assert!(
        preview.contains("Title a") && preview.contains("From &lt;b&gt;Sender") && !preview.contains("<b>")
    );
    assert!(!to.home.join("coaching.db").exists());
    assert!(theirs.follow(&theirs.upload("/import?do=import", &file.body)).contains("Lesson imported"));
    assert!(theirs.upload("/import", &file.body).body.contains("You already have it"));
    let from_sender =
        |name: &str| theirs.page(&format!("/lessons?shared_by={}", encoded(name))).contains("Title a");
    assert!(from_sender("<b>Sender") && !from_sender("Other"));
    assert_eq!(theirs.upload("/import", "hello").status, 400);
}

#[test]
fn a_class_is_a_grid_in_which_names_stay_text() {
    let (sandbox, report) = stuck_learner();
    for n in 0..150 {
        hand_in(&sandbox, &report, &format!("{n}.json"), &format!("<script>\"{n}"));
    }
    sandbox.write(sandbox.project.join("class/<i>.json"), "{");
    let (dashboard, dir) =
        (Dashboard::start(&sandbox), encoded(sandbox.project.join("class").to_str().unwrap()));
    let page = dashboard.page(&format!("/class?dir={dir}&track=Git+and+GitHub&page=2"));
    assert!(page.contains("150 learners, 150 stuck") && page.contains("&lt;i&gt;.json"), "{page}");
    assert!(!page.contains("<script>") && !page.contains("<i>"));
    assert_eq!(all(r#"<td class="(stuck)""#, &page).len(), 50);
    assert!(dashboard.page("/class?dir=missing").contains("role=\"alert\">"));
}
