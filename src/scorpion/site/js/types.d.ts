// The shapes that the modules share. The stored ones are described in docs/formats.md.

type Grade = "easy" | "medium" | "hard";
/**
 * A kind of help that a game has had. These values are stored. "met" means that the deal was not new to the player:
 * they had already made moves or had help in another attempt at it. "see-through" means that the face-down cards were
 * shown.
 */
type Aid = "hint" | "undo" | "restart" | "rescue" | "met" | "see-through";

// What the engine answers. engine/wire/protocol.py describes each field.
type Judgement = Protocol.Judgement;
type Chain = Protocol.Chain;
type Explanation = Protocol.Explanation;
type Advice = Protocol.HintReply;
type Step = Protocol.Step;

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

/**
 * An error or a note for the player, as a code with arguments, such as `{ code: "card-twice", card: "7D" }`.
 * text/problems.js turns it into a sentence.
 */
interface Remark {
  code: string;
  text?: string | null;
  card?: string | null;
  other?: string;
  [argument: string]: unknown;
}

/** How a game starts: from a deal number or from a written position. The other of the two is null. */
interface Start {
  variant: string;
  deal: string | null;
  position: string | null;
  daily: string | null;
  grade: Grade | null;
}

/** What a link or a typed text asks to open. */
interface Opening {
  variant: string;
  deal?: string;
  daily?: string;
  position?: string;
  puzzle?: number;
  moves: string[];
  /** A friend's game to beat, as the link has it. See rules/challenge.js. */
  beat?: string;
}

/** The hinted line that the player is following. `from` is the game's cursor when the hint was given. */
interface SavedHint {
  from: number;
  /** None once it has been put out. */
  moves: string[];
}

interface Mark {
  index: number;
  judgement: Judgement;
  fact: string | null;
}

/** What a review found. */
interface Findings {
  /** The index of the move that lost the game. */
  losing: number | null;
  marks: Mark[];
}

/** One line of a game, and what the player knew along it. `id` is the game's. */
interface Line extends Omit<Start, "daily"> {
  id: string;
  moves: string[];
  /** With the player's own cards: for each move, the cards that they said it showed, as ":4S", or else "". */
  told: string[];
  /** For each hidden card that the player has seen, the number of moves after which they knew it. */
  known: Record<string, number>;
  /** The indexes of the moves that followed a hint. */
  hinted: number[];
  /** The indexes of the moves that were made with a hint in sight, whether or not they followed it. */
  advised: number[];
  /** When the game ended, or else when it last changed. */
  updated: number;
}

/** The review of a line. It is a record of its own. */
interface Review extends Line, Findings {
  format: number;
  /** Of the whole game, if it stood at the end of this line. */
  card?: ReportCard;
}

/** As the engine gives it, but a decision's index is of the move in its own line. */
interface ReportCard
  extends Pick<Protocol.ReviewReply, "accuracy" | "hasEnoughChoices" | "decisions" | "hints" | "undos"> {
  /** The format has these two, but they are no longer used. */
  best: string[] | null;
  worst: string[] | null;
  /** How many nodes the game's tree had. */
  size: number;
}

/** A node of a game's tree, as a move of the first line that has it. */
interface TriedMove {
  node: TreeNode;
  moves: string[];
  index: number;
  /** Whether it is on the table. */
  isKept: boolean;
}

/** A choice that matters: a move that fills a gap, deals the reserve or turns a card. */
type Stop = "gap" | "reserve" | "turn";

/** A friend's game of the same deal, from their link. Its moves are legal; its time and help are as they said. */
interface FriendsResult {
  moves: string[];
  elapsed: number;
  isAided: boolean;
}

interface Friend extends FriendsResult {
  /** When the player last opened the link. */
  opened: number;
}

/** A move that was tried. See game/tree.js. */
interface TreeNode {
  /** Null for a first move. */
  parent: TreeNode | null;
  /** 1 for a first move. */
  depth: number;
  move: string;
  /** When it was first reached. */
  at: number;
  /** "followed" if it was then the hint's move, "seen" if another was in sight, "finish" if the page made it, or "". */
  hint: string;
  /** With the player's own cards: those that they said it showed, as ":4S", and when they said so. */
  told: string;
  toldAt: number;
}

/** Times are milliseconds since 1970. game/fields.js checks and merges each field. */
interface SavedGame extends Start {
  format: number;
  /** The same on every device. */
  id: string;
  winnable: boolean | null;
  /** Every move that was tried. */
  tree: string;
  /** When the player saw each card that the tree does not show, as in another attempt at the deal. */
  seenElsewhere: Record<string, number>;

  /** The line that the player is on. */
  moves: string[];
  /** How many of `moves` are played. The rest have been undone, and can be redone. */
  cursor: number;
  hint: SavedHint | null;
  /** When one of those three last changed. */
  placed: number;

  state: "dealt" | "playing" | "won" | "lost";
  ended: number | null;
  /** The player's local date when the game ended, such as "2027-01-31". */
  endedOn: string | null;
  /** When it last ended, or a give-up was taken back. */
  endChanged: number;

  /** When each kind of help was first used. */
  help: Partial<Record<Aid, number>>;
  /** The kinds of help that count, worked out from `help`. A win keeps those that it had. */
  aids: Aid[];
  /** False if the game can earn neither a win nor a loss, for example after the player was shown a win. */
  counts: boolean;
  /** Milliseconds played. */
  elapsed: number;
  /** The local date of the first move. */
  begunOn: string | null;
  /** The one that was opened last comes last. */
  friends: Friend[];
  /** When the player last changed it. It never goes back, even if the clock does. */
  updated: number;
}

type Action =
  | { type: "move"; move: string; told?: string; isByPage?: boolean }
  | { type: "go"; moves: string[]; cursor: number }
  | { type: "back"; cursor: number; aid: Aid }
  | { type: "correct"; wrong: string; right: string }
  | { type: "seen"; card: string }
  | { type: "aid"; aid: Aid }
  | { type: "hint"; hint: SavedHint | null }
  | { type: "show" }
  | { type: "give-up" }
  | { type: "take-up" }
  | { type: "verdict"; winnable: boolean }
  | { type: "date"; daily: string }
  | { type: "challenge"; friend: FriendsResult }
  | { type: "time" };

/** The circumstances in which the player made an action. They are fixed then, so that it can be applied again later. */
interface ActionContext {
  /** Milliseconds since 1970. */
  at: number;
  day: string;
  /** The game's clock, in milliseconds. */
  elapsed: number;
  /** The moves that were on the table, joined by commas. */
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
  /** Whether the player is past the offer of a lesson. */
  welcomed: boolean;
  /** Whether the player has been warned that Safari erases the storage of unused sites. */
  toldOfErasing: boolean;
  /** Statistics leave out the games that ended before this time. 0 if they were never started afresh. */
  statisticsFrom: number;
}

interface SavedSettings {
  format: number;
  updated: number;
  values: Partial<Settings>;
  /** When each setting was changed. */
  times: Record<string, number>;
}

/** The player's own order of deals. `next` is their place in each list, by names such as "wasp-easy". */
interface DealOrder {
  format: number;
  seed: string;
  next: Record<string, number>;
}

interface SavedPractice {
  format: number;
  solved: string[];
}

/** One try at a puzzle: its id, the time, and whether it was right at once. */
type Try = [string, number, boolean];

interface SavedTries {
  format: number;
  tries: Try[];
}

/** Every move that was tried in a game, as the engine takes them. `known` counts those moves. */
interface PlayedTree extends Pick<Played, "start" | "known"> {
  tried: Protocol.TriedMove[];
}

/** One line of a game as the engine takes it. */
interface Played {
  /** With the player's own cards, some may be unknown. */
  start: View;
  moves: string[];
  known?: Record<string, number>;
  hinted?: number[];
}

interface Puzzle {
  /** The id that is stored once the puzzle is solved. */
  id: string;
  /** Its place in the variant's list, from 1; null for one of the player's own mistakes. */
  number: number | null;
  theme: string;
  level: Grade | null;
  /** The game up to the puzzle. */
  game: Played;
  /** For one of the player's own mistakes: the line that goes on with it, and its deal. */
  mistake?: Played;
  source?: Scene["source"];
  /** First moves that are known to be right. Any other move is judged as a review would judge it. */
  answers: string[];
  /** How many cards to turn or runs to finish. Without one, the puzzle ends at any progress. */
  goal: { kind: "turn" | "run"; count: number } | null;
}

/** A place on the table: a column from 1, and the face-up card there if there is one. */
interface Spot {
  column: number;
  card: string | null;
}

/** What is highlighted on the table: a hinted move, the move that was made, and cards to look at. */
interface Light {
  hint?: string | null;
  made?: string | null;
  /** The move that a moment shows as played. */
  mistake?: string | null;
  /** The first step is shown as a move, and the cards of the others are lit. */
  chain?: Protocol.ChainStep[];
  /** Whether that chain is one that is argued against. */
  isWorse?: boolean;
  cards?: string[];
}

/** What the table is handed in place of the rules, when its cards can be played. */
interface Destinations {
  /** The moves that are legal and not pointless, best first. */
  useful: string[];
  /** Why a move is illegal, or null if it is legal. */
  refusal(move: string): Remark | null;
  /** Whether the player has never seen where a card lies. */
  isUnseen(card: string): boolean;
  play(move: string): unknown;
}

type DialogAction = typeof import("./shell/actions.js").DIALOG_ACTIONS[number];
type ActionName =
  | DialogAction
  | typeof import("./shell/actions.js").SHELL_ACTIONS[number]
  | typeof import("./shell/actions.js").SCENE_ACTIONS[number];

interface Choice {
  label: string;
  action: ActionName;
  primary?: boolean;
  /** What it costs, in small print. */
  note?: string;
}

/** A move with the card that it goes on, if any. */
type MoveOnto = Pick<Protocol.ChainStep, "move" | "onto">;

/** Sentences, with links between them. An empty part is left out. */
type Passage = (string | Choice | false | null | undefined)[];

/** A part of an explanation that can be played out on the table, with its words. */
interface Topic {
  title: string;
  /** The moves to play, which are argued against. */
  chain: Chain;
  /** Whether the table goes straight to their end. */
  isAtOnce?: boolean;
  /** To light once they have been played. */
  cards: string[];
  text: Passage;
  /** To step through once they have been played, since they are true only then. */
  pages?: Page[];
  /** The cards that its words name, which must show even if they are face down. */
  named?: string[];
}

/** Some words, and the cards to light with them. */
interface Page {
  text: string[];
  cards: string[];
}

type BarName =
  | "welcome"
  | "challenge"
  | "no-result"
  | "given-up"
  | "hint"
  | "dead-end"
  | "unseen"
  | "answer"
  | "landing"
  | "demonstration"
  | "end"
  | "playback"
  | "lesson"
  | "puzzle";

/** A message with buttons. The page shows at most one at a time. */
interface Bar {
  name: BarName;
  title: string;
  text?: Passage;
  choices: Choice[];
  /** Whether it has a cross in its corner, which does what `dismiss` does. */
  hasCross?: boolean;
}

/** A control whose action is missing or false is disabled. */
type Actions = Partial<Record<ActionName, (() => unknown) | false | null>>;

/** One of a game's lines, to go to. */
interface LineChoice {
  name: string;
  /** Which moves are its own, and how it ended. */
  detail: string;
  isCurrent: boolean;
  open(): unknown;
}

/** What the timeline shows in place of a bar. Its places are numbers of moves. */
interface TimelinePanel {
  at: number;
  place: string;
  /** For each move of the line. */
  stops: (Stop | null)[];
  /** Where other lines part from this one. */
  forks: number[];
  deadFrom: number | null;
  goTo(at: number): void;
}

/** What a review shows in place of a bar. */
interface ReviewPanel {
  /** The index of the move on show, and the words for it. */
  at: number;
  place: string;
  accuracy: string;
  /** Each move's judgement, once it has come, and whether it shows a card. */
  steps: (Step | undefined)[];
  shows: boolean[];
  /** Its first part is the title. */
  verdict: Passage;
  isReplaying: boolean;
  isDone: boolean;
  choices: Choice[];
  goTo(at: number): void;
}

/** Everything that the page shows of a mode. */
interface Scene {
  /** Identifies the game or puzzle shown. Cards are animated only between scenes with the same key. */
  key: string;
  variant: string;
  /** The game shown, if it is one. */
  game: SavedGame | null;
  /** The deal whose cards these are, or null if they are of none. To show one outside its game counts as help. */
  source: Pick<Start, "variant" | "deal"> | null;
  /** Two texts to show instead of the deal's number and its status line. */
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
  panel?: ReviewPanel;
  timeline?: TimelinePanel;
  /** Shown with either of those two, if there are several. */
  lines?: LineChoice[];
  /** Whether a held Undo or Redo pauses here. */
  isAtStop?: boolean;
  /** Whether the cards move by themselves, so that the screen should stay on. */
  isSelfPlaying?: boolean;
  /** Whether the game's clock rests. */
  isResting?: boolean;
  actions: Actions;
}

/** What lies over the game on the table. */
type Overlay = Partial<Scene>;

interface Mode {
  name: "play" | "showing" | "review" | "puzzle" | "lesson";
  /** For a mode that Back leaves and a reload keeps: the opener in screens.js, with its arguments. */
  bookmark?: [keyof ReturnType<typeof import("./screens.js").wireScreens>["openers"], ...unknown[]];
  /** A pure function of the mode's state. It asks the engine nothing, and writes nothing to the page. */
  scene(): Scene;
  /** `signal` is aborted when the mode is left. */
  enter?(signal: AbortSignal): unknown;
}

/** The parts that main.js makes. */
interface App {
  database: import("./storage/database.js").Database;
  games: import("./storage/games.js").Games;
  reviews: import("./storage/reviews.js").Reviews;
  preferences: import("./storage/preferences.js").Preferences;
  catalogue: import("./rules/catalogue.js").Catalogue;
  owner: import("./game/owner.js").Owner;
  dealer: import("./game/dealer.js").Dealer;
  judge: import("./review/judge.js").Judge;
  engine: import("./engine/client.js").Engine;
  stage: import("./shell/stage.js").Stage;
  messages: import("./shell/messages.js").Messages;
  dialogs: import("./shell/dialogs.js").Dialogs;
  /** Runs a task, and shows a warning if it fails on bad input or a failed download. */
  attempt: (task: () => unknown) => Promise<void>;
  /** Makes a dialog's button return to the table, and then attempt the task. */
  closing: (task: () => unknown) => () => Promise<void>;
  /** Fetches a file of this release. */
  fetchData: (name: string) => Promise<Response>;
  glideTime: () => number;
}
