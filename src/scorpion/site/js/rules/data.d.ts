// data.js is written by site/data.py, from the Python that defines these.

export const VARIANTS: Record<string, { title: string; anyCardFillsGap: boolean; faceDown: number[] }>;
export const FIRST_DAY: string;
export const FIRST_DAILY_DEAL: number;
/** The engine's facts, in the order of their codes from 1, each with its theme in Practice. */
export const FACTS: Record<string, string>;
/** For each variant and grade, the share of winnable deals that the hint wins. */
export const HINT_WINS: Record<string, Record<string, number>>;
