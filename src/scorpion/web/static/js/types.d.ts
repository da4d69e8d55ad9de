// The shapes that the modules share. The server's are in web/messages.py, the stored ones in docs/formats.md.

type Variant = "scorpion" | "wasp";
type Grade = "easy" | "medium" | "hard";
type Aid = "hint" | "undo" | "restart" | "rescue";

interface View {
  position: string;
  legal: string[];
  status: "playing" | "stuck" | "won";
  score: number;
  columns: { down: number; up: string[] }[];
  reserve: number;
  hidden: number;
  finished: string[];
  cards: Record<string, { to: number[]; on: string | null; takes: string | null }>;
}

interface Start {
  variant: Variant;
  deal: string | null;
  position: string | null;
  daily: string | null;
  grade: Grade | null;
}

interface Opening extends Start {
  moves: string[];
}

interface SavedGame extends Opening {
  format: number;
  id: string;
  origin: string;
  cursor: number;
  state: "dealt" | "playing" | "won" | "lost";
  counts: boolean;
  winnable: boolean | null;
  aids: Aid[];
  hint: { from: number; moves: string[]; reason: string } | null;
  elapsed: number;
  updated: number;
  ended: number | null;
  endedOn: string | null;
}

interface Settings {
  variant: Variant;
  grade: Grade | "any";
  theme: "system" | "light" | "dark";
  table: "green" | "blue" | "wine" | "slate";
  back: "crimson" | "navy" | "amber" | "plum";
  speed: "slow" | "normal" | "fast" | "off";
  fourColour: boolean;
  leftHanded: boolean;
  sound: boolean;
  hideClock: boolean;
  markMovable: boolean;
  singleTap: boolean;
  warnLost: boolean;
  letterKeys: boolean;
  welcomed: boolean;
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

interface Rescue {
  verdict: "won" | "lost" | "unknown";
  moves: string[];
  last_winnable: number | null;
  certain: boolean;
}

interface Review extends Rescue {
  losing_move: number | null;
  better: string | null;
  blame: "mistake" | "bad-luck" | "unclear" | null;
}

interface Hint {
  moves: string[];
  reason: string;
  outlook: "line" | "wins" | "none-exists" | "none-found" | "finished";
}

interface GradedDeal {
  deal: string;
  grade: Grade | null;
}

/** A place on the table: a column from 1, and the face-up card there if there is one. */
interface Spot {
  column: number;
  card: string | null;
}

interface Choice {
  label: string;
  run: () => unknown;
  primary?: boolean;
}
