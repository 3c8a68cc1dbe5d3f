//! Keeping the story as a match goes on, and showing it to each viewer.

mod record;
mod view;
