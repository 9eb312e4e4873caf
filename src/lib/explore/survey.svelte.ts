import { ok, type Result } from '$lib/engine/result';
import type { Rule } from '$lib/engine/rule';
import { tabulateInBackground } from '$lib/engine/table/background';
import type { Table } from '$lib/engine/table/table';
import { tabulateInSteps } from '$lib/engine/table/tabulate';
import { untrack } from 'svelte';

const NOTHING: Table = { values: new Uint32Array(), isFinished: false };

/** Most rules are solved in less than this, sooner than a worker could start. */
const AT_ONCE_MS = 30;
/** More piles than this are slow to draw as well, and the two together would stall a phone. */
const MOST_AT_ONCE = 50_000;

/** A survey as it stood at one moment. */
export type SurveyResult = Pick<
  Survey,
  'name' | 'rule' | 'table' | 'values' | 'isRunning' | 'isWhole'
>;

/** One rule's piles from 0 to `upto`, filling in as a worker solves them. */
export class Survey {
  table = $state.raw(NOTHING);
  failure = $state<string>();
  isRunning = $state(false);
  private cancel?: () => void;

  /** The values of the piles that were asked for and are solved so far. */
  readonly values: Uint32Array;
  readonly isWhole: boolean;
  readonly result: SurveyResult;
  /** The rule's name, cut to fit a heading. */
  readonly name: string;

  constructor(
    readonly rule: Rule,
    readonly upto: number,
  ) {
    this.values = $derived(this.table.values.subarray(0, upto + 1));
    this.isWhole = $derived(this.values.length > upto);
    this.name = rule.name.replace(/(?<=.{20}).+/, '…');
    this.result = $derived.by(() => {
      const { name, table, values, isRunning, isWhole } = this;
      return { name, rule, table, values, isRunning, isWhole };
    });
  }

  start(): void {
    this.cancel?.();
    this.isRunning = true;
    this.failure = undefined;
    this.solveAtOnce();
    if (!this.isRunning) return;
    this.cancel = tabulateInBackground(this.rule, this.upto, (report) => this.receive(report));
  }

  stop(): void {
    this.cancel?.();
    this.isRunning = false;
  }

  private solveAtOnce(): void {
    if (this.upto > MOST_AT_ONCE) return;
    const deadline = performance.now() + AT_ONCE_MS;
    for (const table of tabulateInSteps(this.rule, this.upto)) {
      this.receive(ok(table));
      if (performance.now() > deadline) return;
    }
  }

  private receive(report: Result<Table>): void {
    if (!report.ok) this.failure = report.error;
    // The worker begins from pile 0, and what was drawn stays meanwhile.
    else if (report.value.values.length >= this.table.values.length) this.table = report.value;
    if (!report.ok || report.value.isFinished) this.stop();
  }
}

/** Keeps a survey running for whichever rule and range are current. Call it while a component starts. */
export function surveyOf(
  rule: () => Rule | undefined,
  upto: () => number,
): { readonly current: Survey | undefined } {
  const survey = $derived.by(() => {
    const current = rule();
    return current && new Survey(current, upto());
  });
  $effect(() => {
    const started = survey;
    untrack(() => started?.start());
    return () => started?.stop();
  });
  return {
    get current() {
      return survey;
    },
  };
}
