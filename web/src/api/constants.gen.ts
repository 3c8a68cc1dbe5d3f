// Generated from the Rust types by `cargo xtask generate`.

export const LONGEST_LINE = 500;
