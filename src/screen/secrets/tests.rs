//! What is masked as a secret, and what is left alone.

use indexmap::IndexMap;

use super::*;
use crate::bundle::schema::track::Track;

/// The examples that are not masked as written, or are masked a second time.
fn wrong(mask: fn(&str) -> String, masks: &IndexMap<String, String>, spares: &[String]) -> Vec<String> {
    let unchanged = masks.values().chain(spares).map(|text| (text, text));
    let wrong = masks.iter().chain(unchanged).filter(|(text, wanted)| mask(text) != **wanted);
    wrong.map(|(text, _)| format!("{text}  ->  {}", mask(text))).collect()
}

#[test]
fn every_example_is_masked_as_written_and_only_once() {
    let Secrets { variables, prose, commands, patterns, .. } = rules();
    let mut found = wrong(mask_secrets, &variables.masks, &variables.spares);
    found.extend(wrong(mask_prose, &prose.masks, &prose.spares));
    found.extend(commands.iter().flat_map(|rule| wrong(mask_secrets, &rule.masks, &rule.spares)));
    found.extend(patterns.iter().flat_map(|rule| wrong(mask_secrets, &rule.masks, &rule.spares)));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_steps_command_is_stored_as_it_is_taught() {
    let commands = builtin::all::<Track>().flat_map(|track| &track.steps).map(|step| step.command.clone());
    let found = wrong(mask_secrets, &IndexMap::new(), &commands.collect::<Vec<_>>());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_mistyped_program_hides_what_the_right_one_would() {
    for (line, wanted) in [
        ("exprot acme=opensesame", "exprot acme=***"),
        ("mysq -u root -phunter2", "mysq -u root -p***"),
        ("sudo crul -u admin:hunter2 example.com", "sudo crul -u admin:*** example.com"),
        ("zpi -P abc a.zip a", "zpi -P *** a.zip a"),
        ("gti log --format=short", "gti log --format=short"),
    ] {
        assert_eq!(mask_mistyped(line), wanted);
    }
}

#[test]
fn an_expected_variable_is_a_secret_only_by_its_name_or_shape() {
    assert!(is_secret_variable("PLOT", "seven", false) && !is_secret_variable("PLOT", "seven", true));
    assert!(is_secret_variable("PLOT", "ghp_exampleexampleexample", true));
    assert!(is_secret_variable("DBPASS", "1234", true) && !is_secret_variable("EDITOR", "vim", false));
}

#[test]
fn a_servers_package_and_options_are_shown_and_their_values_are_not() {
    let arguments = ["-y", "server", "--id", "one", "--id=two", "-kthree", "--quiet", "mcp", "four"];
    assert_eq!(secret_arguments(&arguments), ["one", "--id=two", "-kthree", "four"]);
}
