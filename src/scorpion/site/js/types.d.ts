// The shapes that the modules share. The stored ones are described in docs/formats.md.

type Grade = "easy" | "medium" | "hard";
type Aid = "hint" | "undo" | "restart" | "rescue" | "met" | "see-through";
type Verdict = "won" | "lost" | "unknown";
type Judgement = "inaccuracy" | "mistake" | "blunder";

/** What a player knows of a position. A hidden card that is not known is null. Piles start with the deepest card. */
interface View {
  variant: string;
  columns: { down: (string | null)[]; up: string[] }[];
  reserve: (string | null)[];
  /** The suits that have left, in the order in which they did. */
  finished: string[];
}

interface Position extends View {
  columns: { down: string[]; up: string[] }[];
  reserve: string[];
}

/** Something wrong, or worth saying, as a code with arguments. text/problems.js finds the words. */
interface Remark {
  code: string;
  text?: string | null;
  card?: string | null;
  other?: string;
  [argument: string]: unknown;
}

interface Start {
  variant: string;
  deal: string | null;
  position: string | null;
  daily: string | null;
  grade: Grade | null;
}

/** What a link or a typed text asks for. */
interface Opening {
  variant: string;
  deal?: string;
  daily?: string;
  position?: string;
  puzzle?: number;
  moves: string[];
  notes: Remark[];
}

/** A checked fact against a move or a line: see engine/facts.py. */
interface Why {
  fact: string;
  card: string | null;
  other: string | null;
  number: number;
  cards: string[];
}

interface SavedHint {
  from: number;
  moves: string[];
  reason: string;
  /** Why this line and not the obvious other one. */
  contrast?: { kind: string; rival?: string; why?: Why | null };
}

interface SavedReview {
  /** The index of the move that lost the game. */
  losing: number | null;
  marks: { index: number; judgement: Judgement; fact: string | null }[];
}

interface SavedGame extends Start {
  format: number;
  id: string;
  origin: string;
  moves: string[];
  cursor: number;
  state: "dealt" | "playing" | "won" | "lost";
  counts: boolean;
  winnable: boolean | null;
  aids: Aid[];
  hint: SavedHint | null;
  elapsed: number;
  updated: number;
  ended: number | null;
  endedOn: string | null;
  known?: Record<string, number>;
  hinted?: number[];
  left?: number[];
  review?: SavedReview;
}

type Action =
  | { type: "move"; move: string }
  | { type: "back"; cursor: number; aid: Aid }
  | { type: "aid"; aid: Aid }
  | { type: "hint"; hint: SavedHint | null }
  | { type: "show" }
  | { type: "give-up" }
  | { type: "take-up" }
  | { type: "verdict"; winnable: boolean }
  | { type: "date"; daily: string }
  | { type: "review"; review: SavedReview }
  | { type: "time" };

/** When an action was made, the clock then, and the moves that were on the table. */
interface Occasion {
  at: number;
  day: string;
  elapsed: number;
  seen: string;
}

interface Settings {
  variant: string;
  grade: Grade | "any";
  theme: "system" | "light" | "dark";
  table: "green" | "blue" | "wine" | "slate";
  back: "crimson" | "navy" | "amber" | "plum";
  speed: "slow" | "normal" | "fast" | "off";
  language: string;
  fourColour: boolean;
  largePrint: boolean;
  leftHanded: boolean;
  sound: boolean;
  hideClock: boolean;
  markMovable: boolean;
  showKnown: boolean;
  seeThrough: boolean;
  singleTap: boolean;
  warnLost: boolean;
  letterKeys: boolean;
  welcomed: boolean;
  toldOfErasing: boolean;
}

interface SavedSettings {
  format: number;
  updated: number;
  values: Partial<Settings>;
}

interface DealOrder {
  format: number;
  seed: string;
  next: Record<string, number>;
}

interface SavedPractice {
  format: number;
  solved: string[];
}

interface Rescue {
  verdict: Verdict;
  lastWinnable: number | null;
  certain: boolean;
  moves: string[];
}

interface Advice {
  outlook: "line" | "wins" | "none-exists" | "none-found" | "finished";
  verdict: Verdict;
  lines: { chance: number; moves: string[] }[];
  rival: number;
  why: Why | null;
}

interface Step {
  chance: number;
  best: number;
  judgement: Judgement | null;
  better: string[];
  why: Why | null;
}

/** A game as the engine takes it. */
interface Played {
  start: Position;
  moves: string[];
  known?: Record<string, number>;
  hinted?: number[];
}

interface Puzzle {
  /** What is kept once it is solved. */
  id: string;
  /** Its place in the variant's list, from 1; null for one of the player's own mistakes. */
  number: number | null;
  theme: string;
  level: Grade | null;
  /** The game up to the puzzle. */
  game: Played;
  /** The moves that keep the win; null if the review's judgement decides. */
  answers: string[] | null;
}

/** A place on the table: a column from 1, and the face-up card there if there is one. */
interface Spot {
  column: number;
  card: string | null;
}

/** What is lit on the table: a move to make, a move that was made, and cards to look at. */
interface Light {
  hint?: string | null;
  better?: string | null;
  made?: string | null;
  cards?: string[];
}

interface Choice {
  label: string;
  action: string;
  primary?: boolean;
}

interface Bar {
  title: string;
  text?: string[];
  choices: Choice[];
}

/** A control whose action is missing or false is disabled. */
type Actions = Record<string, (() => unknown) | false | null | undefined>;

/** Everything that the page shows of a mode. */
interface Scene {
  /** Names what is shown. Cards glide only between scenes with the same key. */
  key: string;
  variant: string;
  /** The game shown, if it is one. */
  game: SavedGame | null;
  /** In place of the deal's number and standing. */
  caption?: [string, string];
  view: View;
  /** The moves that led to the view. */
  moves: string[];
  /** Whether known face-down cards show even without the setting. */
  seeThrough: boolean;
  /** Takes the player's moves. Without it, cards cannot be picked up. */
  play?: ((move: string) => unknown) | null;
  light?: Light;
  bar?: Bar | null;
  actions: Actions;
}

interface Mode {
  name: "play" | "showing" | "review" | "puzzle" | "lesson";
  scene(): Scene;
  /** `signal` is aborted when the mode is left. */
  enter?(signal: AbortSignal): unknown;
}

/** The parts that main.js makes. */
interface App {
  database: import("./storage/database.js").Database;
  games: import("./storage/games.js").Games;
  preferences: import("./storage/preferences.js").Preferences;
  catalogue: import("./rules/catalogue.js").Catalogue;
  owner: import("./game/owner.js").Owner;
  dealer: import("./game/dealer.js").Dealer;
  engine: import("./engine/client.js").Engine;
  stage: import("./shell/stage.js").Stage;
  messages: import("./shell/messages.js").Messages;
  dialogs: import("./shell/dialogs.js").Dialogs;
  /** Runs a deed, and tells the player if it could not be done. */
  attempt: (deed: () => unknown) => Promise<void>;
  /** Fetches a file of this release. */
  fetchData: (name: string) => Promise<Response>;
  glideTime: () => number;
}
