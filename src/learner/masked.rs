//! Takes the secrets out of an action, before any of it reaches the log or the profile.

use super::{Action, StoredCommand};
use crate::screen;

pub fn masked(action: &Action) -> Action {
    let mut action = action.clone();
    match &mut action {
        Action::Suggest(command) => mask(command),
        Action::Run(run) => {
            let bin = run.command.bin.clone();
            mask(&mut run.command);
            run.queue_line &= run.command.bin == bin;
        }
        Action::Checkpoint(trial) => trial.queue.iter_mut().for_each(mask),
        Action::CoachReview(review) => review.label = screen::mask_prose(&review.label),
        Action::Move { to, .. } => {
            for text in [&mut to.current_topic, &mut to.roadmap_name] {
                *text = screen::mask_prose(text);
            }
        }
        _ => {}
    }
    action
}

fn mask(command: &mut StoredCommand) {
    let line = screen::mask_secrets(&command.line);
    // A secret pasted alone is parsed as the program's name, so take the name from the masked line.
    let names_bin = |line: &str| line.to_lowercase().contains(&command.bin);
    if names_bin(&command.line) && !names_bin(&line) {
        command.bin = screen::bin(&line);
    }
    command.line = line;
}
