// Generated from the Rust types by `cargo xtask generate`.

export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
export const PRICES = ['wild', '1', '2', '3'] as const;
