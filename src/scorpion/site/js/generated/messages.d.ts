// Written by tools/generate.py from engine/wire/protocol.py. Do not edit: run `make generate`.

declare namespace Protocol {
  type Verdict =
    | "won"
    | "lost"
    | "unknown";

  type Cause =
    | "covers-own-target"
    | "ring"
    | "no-gap"
    | "buried"
    | "knot"
    | "deep";

  type Outlook =
    | "line"
    | "wins"
    | "none-exists"
    | "none-found"
    | "finished";

  type Opens =
    | "card"
    | "gap"
    | "turn"
    | "run"
    | "reserve";

  type Ending =
    | "turn"
    | "run"
    | "reserve"
    | "gap"
    | "gap-back"
    | "ace"
    | "hidden"
    | "own-column"
    | "open";

  type Fact =
    | "reserve-early"
    | "reserve-covers"
    | "gap-spent"
    | "own-target"
    | "ring"
    | "knot"
    | "buried"
    | "build-lost"
    | "turn-passed"
    | "gap-passed"
    | "too-early"
    | "gap-needed"
    | "deal-too-early";

  type Detail =
    | "gap-parts"
    | "wins-back"
    | "needs-gap"
    | "bares"
    | "turns"
    | "empties"
    | "covers"
    | "on-hidden"
    | "target-lands"
    | "card-lands";

  type Wait =
    | "covered"
    | "tied"
    | "face-down"
    | "hidden"
    | "gap"
    | "home";

  type Help =
    | "seen"
    | "followed"
    | "finish";

  type Judgement =
    | "inaccuracy"
    | "mistake"
    | "blunder";

  type Place =
    | "dealt"
    | "reserve"
    | "face-down";

  interface Search {
    nodes: number;
    pruneDeadEnds: boolean;
    pruneMoves: boolean;
    withMoves: boolean;
  }

  interface Column {
    faceDown: number;
    cards: string[];
  }

  interface Layout {
    anyCardFillsGap: boolean;
    reserve: string[];
    columns: Column[];
    standIns: string[];
  }

  interface Solve {
    search: Search;
    positions: Layout[];
  }

  interface SolveReply {
    verdicts: Verdict[];
    nodes: number[];
    causes: (Cause | null)[];
    lengths: number[];
    wins: string[][];
  }

  interface Method {
    lineNodes: number;
    lines: number;
    worlds: number;
    work: number;
    trust: number;
    lookaheadNodes: number;
  }

  interface Thumb {
    turned: number;
    clearedPile: number;
    built: number;
    gap: number;
    kingHome: number;
    exposedAce: number;
    reserveKept: number;
  }

  interface Hint {
    position: Layout;
    method: Method | null;
    thumb: Thumb | null;
    withChances: boolean;
    withExplanation: boolean;
  }

  interface ChainStep {
    move: string;
    onto: string;
    column: number;
    opens: Opens;
    card: string;
    runs: string[];
  }

  interface Chain {
    steps: ChainStep[];
    ending: Ending;
  }

  interface RankedLine {
    chance: number;
    moves: string[];
    chain: Chain;
  }

  interface Reason {
    fact: Fact;
    card: string;
    other: string;
    number: number;
    cards: string[];
    detail: Detail | null;
    detailCard: string;
  }

  interface Link {
    card: string;
    wait: Wait;
    blockers: string[];
  }

  interface ColumnLink {
    column: number;
    link: Link;
  }

  interface Lock {
    after: Chain;
    links: Link[];
    columns: ColumnLink[];
  }

  interface Explanation {
    chain: Chain;
    against: Chain;
    why: Reason | null;
    lock: Lock | null;
    odds: number;
    worseOdds: number;
  }

  interface HintReply {
    outlook: Outlook;
    verdict: Verdict;
    worlds: number;
    winnableWorlds: number;
    triedEveryWorld: boolean;
    lines: RankedLine[];
    explanation: Explanation | null;
    chanceTerms: number[];
  }

  interface Rescue {
    nodes: number;
    start: Layout;
    moves: string[];
  }

  interface RescueReply {
    verdict: Verdict;
    lastWinnable: number | null;
    certain: boolean;
    moves: string[];
  }

  interface TriedMove {
    parent: number | null;
    move: string;
    help: Help | null;
  }

  interface PlayedGame {
    start: Layout;
    knownSince: number[];
    moves: TriedMove[];
  }

  interface Review {
    nodes: number;
    seed: number;
    game: PlayedGame;
    last: number | null;
    watchedSince: number;
    withPraise: boolean;
  }

  interface Step {
    chance: number;
    best: number;
    judgement: Judgement | null;
    fact: Fact | null;
    hasLost: boolean;
    teaches: boolean;
  }

  interface Luck {
    card: string;
    place: Place;
    other: string;
    column: number;
  }

  interface Moment {
    index: number;
    played: Chain;
    chance: number;
    best: number;
    judgement: Judgement | null;
    hasLost: boolean;
    better: string[];
    chain: Chain;
    explanation: Explanation | null;
    deadEnd: Lock | null;
    luck: Luck | null;
  }

  interface KeyDecision {
    index: number;
    isRight: boolean;
  }

  interface ReviewReply {
    steps: Step[];
    moments: Moment[];
    verdict: Verdict;
    wasHopeless: boolean;
    deadEnds: number;
    accuracy: number;
    hasEnoughChoices: boolean;
    decisions: KeyDecision[];
    best: number | null;
    passedOver: string;
    worst: number | null;
    hints: number;
    undos: number;
  }

  interface Explain {
    nodes: number;
    seed: number;
    game: PlayedGame;
    index: number;
  }

  interface ExplainReply {
    moment: Moment;
  }

  interface FindChains {
    position: Layout;
    moves: string[];
  }

  interface ChainsReply {
    chains: Chain[];
  }

  interface FindLock {
    position: Layout;
  }

  interface LockReply {
    lock: Lock | null;
  }

  interface FirstLock {
    start: Layout;
    moves: string[];
  }

  interface FirstLockReply {
    formed: number | null;
  }
}
