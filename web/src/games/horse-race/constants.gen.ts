// Generated from the Rust types by `cargo xtask generate`.

export const HORSES = [1, 2, 3, 4, 5, 6, 7, 8] as const;
