//! What is played again in a drill.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Move {
    /// A line of the drill's author.
    Own(String),
    /// A line of the learner's, and the top of the folder that it was typed in.
    Typed(String, PathBuf),
    /// A file that was saved from an editor, with its mode.
    Saved(PathBuf, Vec<u8>, Option<u32>),
}
