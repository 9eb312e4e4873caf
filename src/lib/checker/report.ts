export const STAGES = ['pile', 'rules', 'computer'] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Record<Stage, string> = {
  pile: 'Pile',
  rules: 'Rules',
  computer: 'Computer',
};

/**
 * `absent`: no illegal move is ever refused, or Player 2 is a person.
 * `unclear`: the checker could not follow the program.
 */
export type StageVerdict = 'pass' | 'fail' | 'absent' | 'unclear';

/** Each kind of mistake, with a name for it. */
export const MISTAKES = {
  'syntax-error': 'Is not valid Python',
  crash: 'Crashes',
  'never-ends': 'Never ends',
  'wrong-pile': 'Gets the pile wrong',
  'wrong-turn': 'Asks the wrong player',
  'wrong-winner': 'Names the wrong winner, or none',
  'illegal-accepted': 'Accepts an illegal move',
  'legal-refused': 'Refuses a legal move',
  'computer-illegal': 'The computer cheats',
  'computer-weak': 'The computer misses a win',
} as const;
export type FindingCode = keyof typeof MISTAKES;

/** Run the program with these inputs and this seed, and go to this step. */
export interface Replay {
  inputs: string[];
  seed: number;
  step: number;
}

export interface Finding {
  code: FindingCode;
  stage: Stage;
  /** "With 3 marbles, Player 2 was allowed to take 0." */
  sentence: string;
  /** The shortest game found that shows it. */
  game: Replay;
}

export interface StageReport {
  verdict: StageVerdict;
  /** Why, in one sentence. For `fail` it is that of the stage's first finding. */
  sentence: string;
  /** For `fail`, the failing game; for `unclear`, where the checker lost the thread. */
  game?: Replay;
}

export type FunctionName = 'input_between' | 'power_of_two_below' | 'optimal_move';

/** One of the lab's functions, called alone. It never decides a stage: only games do. */
export interface FunctionReport {
  name: FunctionName;
  verdict: Exclude<StageVerdict, 'absent'>;
  sentence: string;
}

/** What the student's `optimal_move` makes of one pile. */
export interface Answer {
  pile: number;
  /** Undefined unless it returned a whole number (`3.0` counts). It may be illegal. */
  take: number | undefined;
  /** What it returned, as Python prints it; or the error's name; or "no answer". */
  shown: string;
  /** `right`: the winning take, or any legal take where none wins. `weak`: legal, but misses the win. */
  quality: 'right' | 'weak' | 'illegal';
}

export const IDS_ADVICE = 'Put both partners’ ids in comments at the top of the file.';

export interface Report {
  stages: Record<Stage, StageReport>;
  /** At most one for each code in each stage, in the order of the stages. */
  findings: Finding[];
  /** Harmless differences from the lab, a sentence each. */
  advice: string[];
  /** Those of the lab's functions that the program defines. */
  functions: FunctionReport[];
  /** For piles 1, 2, 3, …; empty without an `optimal_move` of one argument. */
  answers: Answer[];
}
