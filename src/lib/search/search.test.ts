import { expect, test } from 'vitest';
import { sectionsOf } from '../../../tools/search/sections.ts';
import { search } from './search';

const ids = (query) => search(query).map(({ id }) => id);

test.each(['misere', 'MISÈRE', ' misère? ', 'miser', 'mizere'])(
  '“%s” finds the chapter and the term',
  (query) => {
    expect(ids(query).some((id) => id.startsWith('/learn/misere/'))).toBe(true);
    expect(ids(query)).toContain('/glossary/#misère-play');
  },
);

test('a heading outranks a mention, and a plural finds its singular', () => {
  expect(ids('booleans')[0]).toBe('/glossary/#boolean');
});

test('an excerpt marks the words that matched', () => {
  const { excerpt } = search('nimatron').find((hit) => hit.excerpt.length > 1);
  expect(excerpt[1]).toBe('Nimatron');
});

test('a glossary entry’s excerpt is its definition alone', () => {
  expect(search('boolean')[0].excerpt.join('')).toBe('A value that is either True or False.');
});

test.each(['', '?!', 'qqqqzzzz', '__proto__'])('“%s” finds nothing', (query) => {
  expect(search(query)).toEqual([]);
});

test('a document is cut at its headings, and gives no answer away', () => {
  const markdown = `---\ntitle: T\n---\n\nOpening.\n\n## A part\n\nA <Losing /> pile, $2^k - 1$, is {n}.\n\n<Choice value="1" right>Secret.</Choice>\n`;
  expect(sectionsOf(markdown, 'a.md', '/a/', 'Chapter 1')).toEqual([
    { id: '/a/', heading: 'T', page: 'Chapter 1', text: 'Opening.' },
    {
      id: '/a/#a-part',
      heading: 'A part',
      page: 'Chapter 1: T',
      text: 'A losing pile, 2^k - 1, is ….',
    },
  ]);
});
