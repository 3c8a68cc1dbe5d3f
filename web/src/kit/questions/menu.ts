/** The shape of a game's generated `QUESTION_MENU`. `QuestionMenu` in crates/parts describes its fields. */
export interface QuestionMenu {
  alphabet: string;
  has_letters: boolean;
  places: readonly string[];
  most_clauses: number;
  groups: readonly SubjectGroup[];
}

interface SubjectGroup {
  subjects: readonly string[];
  tests: readonly { words: string; takes: 'nothing' | 'value' | 'list'; is_range: boolean }[];
  values: readonly string[];
}
