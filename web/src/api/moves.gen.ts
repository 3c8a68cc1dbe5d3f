// Generated from the Rust types by `cargo xtask generate`.

export interface CommonMoves {
  ready: [];
  resign: [];
  'give GARNETS to SEAT': [number, string];
  'first SEAT': [string];
  away: [];
  here: [];
  'promise SEAT: TERM': [string, string];
  'deal SEAT: TERM for TERM': [string, string, string];
  'refuse SEAT': [string];
  'retract SEAT': [string];
  'tell SEAT: FACT': [string, string];
  'talk SEAT: ACT': [string, string];
  'aloud SEAT: ACT': [string, string];
  'huddle SEAT: ACT': [string, string];
  'confess ACT': [string];
  'always MOVE': [string];
  'available HOURS': [number[]];
  'unseal NUMBER': [number];
  'revoke NUMBER': [number];
}
