import { insertNewlineAndIndent } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { indentOnInput, indentUnit } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { indenting } from './indenting';

/** Types where the bar stands. */
function type(before, keys) {
  let state = EditorState.create({
    doc: before.replace('|', ''),
    selection: { anchor: before.indexOf('|') },
    extensions: [pythonLanguage, indentUnit.of('  '), indentOnInput(), indenting],
  });
  const dispatch = (transaction) => (state = transaction.state);
  for (const key of keys) {
    if (key === '\n') insertNewlineAndIndent({ state, dispatch });
    else dispatch(state.update(state.replaceSelection(key), { userEvent: 'input.type' }));
  }
  return state.doc.toString();
}

test.each([
  ['while a\n  b|', '\nc', 'while a\n  b\n  c'],
  ['|', 'if a = 1:\nb\nelse:\nc', 'if a = 1:\n  b\nelse:\n  c'],
  ['|', 'while a: # (why\nb = ":"\n\nc', 'while a: # (why\n  b = ":"\n\n  c'],
  ['while a:\n|  b', '\n', 'while a:\n\n  b'],
  ['while a:\n  b\n|', '\nc', 'while a:\n  b\n\nc'],
  ['if a:\n  if b:\n    c\n  d|', '\nelif e:', 'if a:\n  if b:\n    c\n  d\nelif e:'],
  ['if a:\n  if b:\n    c\n|', 'else:', 'if a:\n  if b:\n    c\nelse:'],
  ['if a:\n  for b in c:\n    d\n  |', 'else:', 'if a:\n  for b in c:\n    d\n  else:'],
  ['if a:\n  |', 'f(1,\n2)\nb', 'if a:\n  f(1,\n    2)\n  b'],
])('in %j, typing %j gives %j', (before, keys, after) => {
  expect(type(before, keys)).toBe(after);
});
