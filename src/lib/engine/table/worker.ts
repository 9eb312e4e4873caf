import { parseRule } from '../rule';
import type { Table } from './table';
import { tabulateInSteps } from './tabulate';

export interface Job {
  rule: string;
  upto: number;
}

/** Holds only the values that are new since the last report. */
export type Report = Table;

/** Each report has the page draw all its piles again. */
const REPORT_EVERY_MS = 500;

onmessage = ({ data: job }: MessageEvent<Job>) => {
  const rule = parseRule(job.rule);
  if (!rule.ok) throw new Error(rule.error);
  let sent = 0;
  let sentAt = performance.now();
  for (const table of tabulateInSteps(rule.value, job.upto)) {
    if (!table.isFinished && performance.now() - sentAt < REPORT_EVERY_MS) continue;
    const report: Report = { ...table, values: table.values.slice(sent) };
    postMessage(report, { transfer: [report.values.buffer] });
    sent = table.values.length;
    sentAt = performance.now();
  }
};
