//! Each page reads its request, calls a use case and names the template that shows the result.

pub mod class;
pub mod knowledge;
pub mod lessons;
pub mod review;
pub mod settings;
pub mod tutor;
