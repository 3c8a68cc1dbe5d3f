// Generated from the Rust types by `cargo xtask generate`.

export const WORD_LENGTHS = { start: 4, end: 5 } as const;
