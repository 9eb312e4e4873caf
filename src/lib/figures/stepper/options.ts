import { choice, integer, listOf, optional } from '$lib/options/option';
import { LIMITS } from '$lib/python/limits';
import { codeOption, programOption, programsOption, runOptions } from '$lib/stepper/options';
import { PANELS } from '$lib/stepper/panels';

export const options = {
  program: programOption('A file in content/, without `.py`.', 'nested'),
  programs: programsOption('Programs to choose among, as `Label: name; Label: name`.'),
  ...runOptions,
  by: choice('What Next and Back move by.', ['line', 'iteration']),
  show: listOf(choice('What is shown beside the code, in order.', PANELS), PANELS.join()),
  loop: optional(integer('The line of the loop that the table follows.', 1, 1, LIMITS.steps)),
  against: optional(
    programOption('A correct program. Where the output first differs is marked.', ''),
  ),
  steps: optional(integer('Where to cut short a program that never ends.', 1, 1, LIMITS.steps)),
  fails: choice('Whether the program is meant to end in an error.', ['no', 'yes']),
  code: codeOption('the program'),
};
