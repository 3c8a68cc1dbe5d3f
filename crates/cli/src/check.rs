//! `garnet check`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use garnet_match::Catalogue;
use garnet_season::{PlanError, Review};

use crate::text;

pub(crate) fn run(catalogue: &Catalogue, path: &Path, out: &mut impl Write) -> Result<ExitCode> {
    match Review::of(&text::read(path)?, catalogue).and_then(Review::verdict) {
        Ok(summary) => writeln!(out, "{summary}")?,
        Err(PlanError(faults)) => {
            for fault in faults {
                writeln!(out, "{}, {fault}", text::name(path))?;
            }
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
