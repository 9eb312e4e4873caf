// What tools/practice/ records at build time with the real interpreter.
import type { Recording } from '../../python/recording.ts';

/** No loop in the bank checks its condition more often than this. */
export const MOST_CHECKS = 6;

export type Misreading =
  'mid-body' | 'boundary' | 'and-or' | 'late-break' | 'swapped' | 'extra' | 'once';

/** A program to predict or trace. */
export interface Loop {
  recording: Recording;
  /** What the program did when rewritten to work as each misreading supposes. */
  misreadings: { kind: Misreading; iterations: number; output: string[] }[];
}

export interface Puzzle {
  /** Completes "The program should …". */
  goal: string;
  example: string;
}

/** A right program to be shuffled. Here and below, a fault is '' if no run showed one. */
export interface Ordering extends Puzzle {
  recording: Recording;
  arrangements: { fault: string; keys: string[] }[];
}

/** A program with one wrong line, recorded on an input that shows the fault. */
export interface Bug extends Puzzle {
  recording: Recording;
  line: number;
  why: string;
  fault: string;
  /** Changes to one line, each with the fault that remains. The first undoes the bug. */
  edits: { line: number; text: string; fault: string }[];
}
