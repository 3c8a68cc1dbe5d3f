//! `garnet check`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use garnet_match::Catalogue;
use garnet_season::{ScheduleError, ScheduleReview};

use crate::text;

pub(crate) fn run(catalogue: &Catalogue, path: &Path, out: &mut impl Write) -> Result<ExitCode> {
    match ScheduleReview::of(&text::read(path)?, catalogue).and_then(ScheduleReview::verdict) {
        Ok(summary) => writeln!(out, "{summary}")?,
        Err(ScheduleError(faults)) => {
            for fault in faults {
                writeln!(out, "{}, {fault}", text::name(path))?;
            }
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
