const many = (size: number): string =>
  Array.from({ length: 32 }, (_, heap) => size - 7 * heap).join();
const play = (query: string): string => `/play/?opponent=human&analysis=on&review=on&${query}`;

/** Links that ask much of a page. */
export const LARGE = {
  'play 100': play('heaps=100&rule=half'),
  'play 10^6': play('heaps=1000000&rule=half'),
  'play 32 × 128': play(`heaps=${Array(32).fill(128)}`),
  'play 32 × 1,000': play(`heaps=${many(1000)}`),
  'play 32 × 10^15': play(`heaps=${many(10 ** 15)}`),
  'play, move 1,000': play(`heaps=5000&moves=${Array(1000).fill(1)}`),
  'explore 128': '/explore/',
  'explore 10^6': '/explore/?upto=1000000&pile=500000',
  'explore squares': '/explore/?rule=squares&upto=1000000',
  'explore, two rules': '/explore/?rule=1,3,4&compare=fibonacci&upto=1000000',
  'practice, a table': '/practice/?skill=trace-table&seed=1',
  'lab, 200 moves': `/lab/?example=toggle&inputs=200,${Array(200).fill(1)}`,
  'a slide with a stepper': '/teach/slides/while-lab/#how-many-checks',
  'a slide with formulas': '/teach/slides/bouton/#lemma-2-the-heap-gets-smaller',
};
