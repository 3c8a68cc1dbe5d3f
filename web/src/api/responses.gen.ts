// Generated from the Rust types by `cargo xtask generate`.

export type Stakes = 'main-match' | 'death-match' | 'season';
export type Part = ('competitor' | 'partner' | 'guest' | 'onlooker') | 'judge';
export type Control =
  | { type: 'number'; low: number; high: number }
  | { type: 'switch' }
  | { type: 'duration' }
  | { type: 'seat' }
  | { type: 'garnets' }
  | { type: 'items' }
  | { type: 'text' }
  | { type: 'words' }
  | { type: 'plan' }
  | { type: 'secret' };
export type Holds =
  | { type: 'number'; low: number; high: number }
  | { type: 'seat' }
  | { type: 'word'; values: string[] }
  | { type: 'text' };
export type Status = 'lobby' | 'playing' | 'finished';
export type Tempo = 'rules' | 'show' | 'evening' | 'daily';
export type ShownOption =
  | { type: 'switch'; is_on: boolean }
  | { type: 'words'; count: number }
  | { type: 'items'; given: GivenItem[] }
  | { type: 'duration'; text: string; words: string }
  | { type: 'hidden' }
  | { type: 'text'; text: string };
export type Bot = 'random' | 'casual' | 'genius';
export type Seat = number;
export type ClockKind = 'turn' | 'window' | 'race' | 'talk';
export type Millis = number;
export type SlotChoices =
  | { type: 'range'; low: number; high: number }
  | { type: 'among'; values: string[] }
  | { type: 'several'; from: string[]; fewest: number; most: number }
  | { type: 'text'; longest: number; candidates: string[] };
export type Ending = ('played' | 'resigned') | 'capped' | 'lot' | 'forfeit' | 'ruled';
export type Mark = ('won' | 'safe' | 'survived' | 'eliminated' | 'quit') | 'spared' | 'token' | 'named';
export type Cause =
  | { type: 'rule' }
  | { type: 'last' }
  | { type: 'vote' }
  | { type: 'tied-vote' }
  | { type: 'lot' }
  | { type: 'pick'; by: Seat }
  | { type: 'token'; by: Seat }
  | { type: 'no-choice' };
export type Act = 'main-match' | 'ceremony' | 'death-match' | 'items' | 'final' | 'over';
export type Feeling = 'hostile' | 'wary' | 'neutral' | 'warm' | 'devoted';
export type RecordContent =
  | { type: 'debt'; garnets: number }
  | { type: 'move'; usage: string; values: (SlotValue | null)[]; is_negated: boolean }
  | { type: 'fact'; usage: string; values: SlotValue[] };
export type SlotValue = number | string | number[] | string[];
export type Fate = ('open' | 'kept' | 'broken') | 'lapsed';
export type ProposalKind = 'alliance' | 'plan';
export type StoryKind = ('lie' | 'spare' | 'vote' | 'pick') | 'betrayal' | 'broken-promise' | 'deal';
export type DayPhase =
  | { type: 'round'; number: number; of: number }
  | { type: 'orders' }
  | { type: 'pause' }
  | { type: 'poll' }
  | { type: 'booked'; hour: number }
  | { type: 'check-in' }
  | { type: 'live' }
  | { type: 'playout' };
export type ChannelKind = 'hall' | 'confessional' | 'host' | 'private' | 'alliance' | 'other';
export type Amendment =
  | { type: 'garnets'; name: string; change: number }
  | { type: 'result'; stage: number; from: Placing; to: Placing };
export type Showing = 'plain' | 'reveal' | 'once';
export type ActKind =
  | 'ally'
  | 'offer'
  | 'accept'
  | 'refuse'
  | 'promise'
  | 'ask'
  | 'tell'
  | 'accuse'
  | 'thank'
  | 'apologise'
  | 'chat';
export type Setting = number | boolean | string;
export type PathKey = string | number;
export type KeyPath = PathKey[];
export type Finish = ('won' | 'beaten' | 'hosted') | 'tied' | 'guest' | 'left';
export type RatingPool = 'people' | 'bots';
export type ServerMessage =
  | { type: 'update'; update: Update }
  | { type: 'ack'; id: string }
  | { type: 'refused'; id: string | null; reason: string }
  | { type: 'closed'; status: number; reason: string }
  | { type: 'pong' };

export interface Responses {
  game: Listing;
  character: CharacterView;
  rules: Rules;
  ticket: Ticket;
  room: RoomView;
  replay: Replay;
  practice_round: PracticeRound;
  coaching: Coaching;
  hint: Advice;
  talk: TalkOptions;
  understanding: Understanding;
  review: Review;
  cast: CastPreview;
  player: PlayerView;
  profile: Profile;
  settings: PlayerSettings;
  career: Career;
  rung: Rung;
  table: ListedTable;
  problem: Problem;
  message: ServerMessage;
}
export interface Listing {
  id: string;
  name: string;
  names: string[];
  summary: string[];
  revision: number;
  stakes: Stakes;
  minutes: number;
  on_your_honour: boolean;
  edge: number;
  by_day: ByDay | null;
  variants: VariantListing[];
  moves: Verb[];
  facts: Verb[];
}
export interface ByDay {
  is_live: boolean;
  gauges: Gauge[];
}
export interface Gauge {
  name: string;
  help: string;
}
export interface VariantListing {
  id: string;
  name: string;
  stakes: Stakes;
  roles: Role[];
  garnets: number;
  allowance: number;
  helpers_wager: boolean;
  items: Item[];
  options: OptionSpec[];
}
export interface Role {
  part: Part;
  fewest: number;
  usual: number;
  most: number;
  is_even: boolean;
}
export interface Item {
  id: string;
  help: string;
}
export interface OptionSpec {
  key: string;
  title: string;
  help: string;
  default: string;
  default_words: string;
  is_on_by_default: boolean;
  control: Control;
}
export interface Verb {
  usage: string;
  reads: string;
  words?: { [k: string]: string };
  cases?: SpecialCase[];
  help: string;
  is_sealed: boolean;
  is_seen: boolean;
  blanks: Blank[];
}
export interface SpecialCase {
  values: (string | null)[];
  reads: string;
}
export interface Blank {
  holds: Holds;
  is_several: boolean;
}
export interface CharacterView {
  id: string;
  name: string;
  calling: string;
  about: string;
  good_at: NamedGame[];
  bad_at: NamedGame[];
}
export interface NamedGame {
  id: string;
  name: string;
}
export interface Rules {
  markdown: string;
  html: string;
}
export interface Ticket {
  code: string;
  token: string;
}
export interface RoomView {
  game: string;
  summary: string[];
  lang: string;
  status: Status;
  terms: Terms;
  option_values: { [k: string]: ShownOption };
  people: PersonView[];
  you: Seat | null;
  problem: string | null;
  commitment: string;
  seed: string | null;
  scene: Scene | null;
  countdown: Countdown | null;
  is_paused: boolean;
  can_hurry: boolean;
  is_practice: boolean;
  beat: Millis;
  reading: Seat[];
  reading_time: Countdown | null;
  minded: Seat[];
  channels: ChannelView[];
  is_rematch: boolean;
  rematch: string | null;
  is_listed: boolean;
  seeks_opponent: boolean;
  is_rated: boolean;
  removable: Seat[];
  muted: string[];
  hosts: string[];
  alerts: AlertsView;
  console: Console | null;
}
export interface Terms {
  variant: string | null;
  tempo: Tempo & string;
  options: { [k: string]: string };
  calendar: Calendar | null;
}
export interface Calendar {
  zone: string;
  hours: string[];
  closes_early: boolean;
}
export interface GivenItem {
  holder: string;
  item: string;
}
export interface PersonView {
  name: string;
  bot: Bot | null;
  is_owner: boolean;
  is_online: boolean;
  part: Part | null;
  wins: number;
  portrait: string;
  character: string | null;
}
export interface Scene {
  game: string;
  stage: number;
  seats: Sitter[];
  you: Seat | null;
  view: unknown;
  description: string;
  awaited: Seat[];
  hides_who_has_chosen: boolean;
  ready: Seat[];
  clock: ClockFace | null;
  prompt: Ask | null;
  verdict: Verdict | null;
  programme: Programme | null;
  deals: DealsView | null;
  day: DayView | null;
  flashback?: StoryMoment[];
  highlights?: Highlight[];
}
export interface Sitter {
  name: string;
  part: Part;
  backs: Seat;
  garnets: number;
  items: string[];
  has_resigned: boolean;
  gain: number;
  payments?: PaymentView[];
  remark: string | null;
  figure?: string | null;
}
export interface PaymentView {
  garnets: number;
  reason: string;
}
export interface ClockFace {
  kind: ClockKind;
  is_stated: boolean;
  began: Millis;
  deadline: Millis | null;
  is_soft: boolean;
}
export interface Ask {
  id: number;
  moves: Offered[];
  house: Offered[];
}
export interface Offered {
  verb: string;
  usage: string;
  help: string;
  slots: SlotOffer[];
}
export interface SlotOffer {
  name: string;
  hint: string;
  choices: SlotChoices;
}
export interface Verdict {
  winners: Seat[];
  losers: Seat[];
  ranking: Seat[][];
  scores: (number | null)[];
  ending: Ending;
  immune: Seat[];
  cause?: string | null;
}
export interface Programme {
  names: string[];
  you: Seat | null;
  garnets: number[];
  eliminated: Seat[];
  episodes: Episode[];
  finale: FinalGame[];
  episode: number;
  first_episode: number;
  act: Act;
  is_interval: boolean;
  game: string;
  options: { [k: string]: string };
  option_values?: { [k: string]: ShownOption };
  playing: Seat[];
  seers: Seer[];
  champion: Seat | null;
  bonus: number;
  prize: number;
}
export interface Episode {
  main: string;
  death: string;
  marks: (Mark | null)[];
  winners: Seat[];
  namings: Naming[];
  garnets: number[];
  retries?: number | null;
}
export interface Naming {
  seat: Seat;
  cause: Cause;
}
export interface FinalGame {
  game: string;
  winner: Seat | null;
}
export interface Seer {
  name: string;
  points: number;
}
export interface DealsView {
  contacts: Contact[];
  purse: number;
  promisable: string[];
  tellable: string[];
  secrets: Secret[];
  offers: OpenOffer[];
  records: Record[];
  alliance: AllianceView | null;
  plan: PlanView | null;
  proposals: OpenProposal[];
  wrongs: StoryMoment[];
  own_wrongs: StoryMoment[];
}
export interface Contact {
  name: string;
  is_in_reach: boolean;
  promisable: string[];
  kept: number;
  betrayals: number;
  feeling: Feeling | null;
}
export interface Secret {
  text: string;
  words: string;
}
export interface OpenOffer {
  from: string;
  to: string;
  words: string;
  accept: string | null;
  decline: string | null;
}
export interface Record {
  from: string;
  to: string;
  is_promise: boolean;
  text: string;
  words: string;
  content: RecordContent | null;
  prompt: number;
  episode: number | null;
  fate: Fate;
  is_excused: boolean;
  is_duty: boolean;
  settle: string | null;
}
export interface AllianceView {
  name: string;
  members: string[];
}
export interface PlanView {
  name: string;
  pitch: string;
  leader: string;
  members: string[];
  duties: DutyView[];
}
export interface DutyView {
  words: string;
  settle: string | null;
}
export interface OpenProposal {
  kind: ProposalKind;
  from: string;
  to: string;
  words: string;
  accept: string | null;
  decline: string | null;
}
export interface StoryMoment {
  kind: StoryKind;
  episode: number | null;
  by: string;
  on: string[];
  text: string;
  reason: string | null;
  was_unseen: boolean;
}
export interface DayView {
  phase: DayPhase;
  sealed: string[];
  orders: string[];
  orderable: string[];
  free: number[][];
  present: Seat[];
  hours: number[];
  grace: Millis;
}
export interface Highlight {
  text: string;
  scores: number[];
}
export interface Countdown {
  ends_at: Millis;
  length: Millis;
  date: Millis | null;
}
export interface ChannelView {
  name: string;
  label: string;
  kind: ChannelKind & string;
  can_speak: boolean;
  speakers: Seat[];
}
export interface AlertsView {
  devices: string[];
  mention: string | null;
  has_webhook: boolean;
}
export interface Console {
  cast: CastMember[];
  hosts: CastMember[];
  prompt: number;
  rulings: Offered[];
  result: OpenResult | null;
  corrections: Correction[];
  questions: Remark[];
  secrets: Secrets | null;
}
export interface CastMember {
  name: string;
  real_name: string | null;
  is_claimed: boolean;
  invitation: string | null;
  is_muted: boolean;
}
export interface OpenResult {
  stage: number;
  game: string;
  competitors: Seat[];
  is_duel: boolean;
  entered: Placing | null;
}
export interface Placing {
  winners: Seat[];
  losers: Seat[];
}
export interface Correction {
  amendment: Amendment;
  reason: string;
  is_reversed: boolean;
  ledger_rows: RangeOfUint;
}
export interface RangeOfUint {
  start: number;
  end: number;
}
export interface Remark {
  seat: string;
  from: string;
  text: string;
}
export interface Secrets {
  scene: Scene;
  events: string[];
  confessions: Remark[];
}
export interface Replay {
  script: string;
  frames: Frame[];
}
export interface Frame {
  events: FeedItem[];
  scene: Scene;
}
export interface FeedItem {
  n: number;
  text: string;
  event: unknown;
  showing: Showing;
  is_private: boolean;
  is_deal: boolean;
  deal_parties: Seat[];
  is_headline: boolean;
  announces_match: boolean;
  mentions_you: boolean;
  stage: number;
}
export interface PracticeRound {
  learner: string;
  opening: Frame;
  steps: PracticeStep[];
  closing: string;
}
export interface PracticeStep {
  prompt: string;
  usage: string;
  values: SlotValue[];
  frames: Frame[];
}
export interface Coaching {
  moves: number;
  next: number | null;
  notes: Note[];
}
export interface Note {
  after: number;
  made: Weighed;
  choice: Weighed;
}
export interface Weighed {
  text: string;
  words: string;
  chance: number | null;
}
export interface Advice {
  choice: Weighed;
  asked: Weighed | null;
}
export interface TalkOptions {
  suggested: TalkOption[];
  topics: TalkTopic[];
  explanations: TalkOption[];
}
export interface TalkOption {
  act: ActKind;
  words: string;
  move: string;
  is_binding: boolean;
  is_gift: boolean;
}
export interface TalkTopic {
  label: string;
  options: TalkOption[];
}
export interface Understanding {
  act: ActKind;
  about: string[];
  move: string | null;
  words: string | null;
  obstacle: string | null;
  is_binding: boolean;
}
export interface Review {
  plan: Plan;
  toml: string;
  faults: Fault[];
  minutes: number;
  closings: number[];
  variants: VariantListing[];
  mains: Fixture[][];
  duels: Fixture[][];
}
export interface Plan {
  id?: string;
  name: string;
  seats: number;
  garnets: number;
  tempo?: Tempo | null;
  skipped?: number;
  'token-until'?: number;
  rules?: { [k: string]: Setting };
  picker?: Roster | null;
  episodes: PlannedEpisode[];
  final?: Final | null;
  own?: { [k: string]: Invention };
}
export interface Roster {
  replays: number;
  games: Fixture[];
}
export interface Fixture {
  game: string;
  variant?: string | null;
  options?: { [k: string]: Setting };
  evening?: { [k: string]: Setting };
  daily?: { [k: string]: Setting };
  minutes?: number | null;
}
export interface PlannedEpisode {
  main: Fixture;
  death: Fixture;
  garnets?: number | null;
}
export interface Final {
  bonus: number;
  games: Fixture[];
}
export interface Invention {
  name: string;
  rules: string;
}
export interface Fault {
  place: string;
  keys: KeyPath;
  line: number | null;
  cause: string;
}
export interface CastPreview {
  rows: CastRow[];
  layout: CastLayout;
  doubt: string | null;
  people: Entrant[];
  problem: string | null;
}
export interface CastRow {
  line: number;
  cells: string[];
}
export interface CastLayout {
  column: number | null;
  alias: number | null;
  skip: number[];
}
export interface Entrant {
  line: number;
  name: string;
  alias: string | null;
}
export interface PlayerView {
  name: string;
  portrait: string | null;
  lang: string;
  places: PlayerPlace[];
  has_one_way_in: boolean;
  needs_recovery: boolean;
}
export interface PlayerPlace {
  number: number;
  code: string;
  token: string | null;
  game: string;
  since: number;
  result: PlaceResult | null;
}
export interface PlaceResult {
  finish: Finish;
  rank: number | null;
  competitors: number;
  rival: string | null;
  rung: number | null;
  was_helped: boolean;
  rating: RatingChange | null;
}
export interface RatingChange {
  pool: RatingPool;
  before: number;
  after: number;
  is_provisional: boolean;
}
export interface Profile {
  name: string;
  portrait: string | null;
  lang: string;
}
export interface PlayerSettings {
  devices: PlayerDevice[];
  has_recovery_link: boolean;
  shared_as: string | null;
  blocked: BlockedPlayer[];
}
export interface PlayerDevice {
  id: number;
  agent: string;
  added: number;
  seen: number;
  made_recovery: boolean;
  is_current: boolean;
}
export interface BlockedPlayer {
  id: number;
  name: string;
}
export interface Career {
  name: string;
  portrait: string | null;
  lang: string;
  games: Tally[];
  characters: Tally[];
  ratings: Rating[];
  ladders: LadderProgress[];
  solved_days: number[];
}
export interface Tally {
  id: string;
  played: number;
  won: number;
  kept: number;
  broken: number;
  kept_to_them: number;
  broken_to_them: number;
}
export interface Rating {
  game: string;
  pool: RatingPool;
  rating: number;
  is_provisional: boolean;
  matches: number;
}
export interface LadderProgress {
  game: string;
  climbed: number;
}
export interface Rung {
  character: string;
  strength: number;
}
export interface ListedTable {
  code: string;
  game: string;
  owner: string;
  is_hosted: boolean;
  lang: string;
  tempo: Tempo;
  seated: number;
  most_seats: number;
  seeks_opponent: boolean;
}
export interface Problem {
  reason: string;
}
export interface Update {
  now: Millis;
  room: RoomView | null;
  events: FeedItem[];
  chat: ChatItem[];
}
export interface ChatItem {
  n: number;
  from: string | null;
  channel: string;
  channel_label: string;
  channel_kind: ChannelKind & string;
  members: string[];
  is_private: boolean;
  episode: number | null;
  stage?: number | null;
  act?: string | null;
  text: string;
  date: Date | null;
}
export interface Date {
  at: Millis;
  words: string;
}
