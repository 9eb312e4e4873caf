import { indentService, type IndentContext } from '@codemirror/language';
import type { Extension } from '@codemirror/state';

/** A line without its strings and its comment. */
function codeOf(text: string): string {
  return text.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*/g, '').trim();
}

function afterEnter(context: IndentContext, at: number): number | undefined {
  const { from, text } = context.state.doc.lineAt(at);
  const code = codeOf(text.slice(0, at - from));
  // The syntax tree knows how to line things up between brackets.
  if (code.split(/[([{]/).length !== code.split(/[)\]}]/).length) return undefined;
  return context.countColumn(text, text.search(/\S|$/)) + (code.endsWith(':') ? context.unit : 0);
}

/** Lines an `else` up with the `if` whose block it ends. Null leaves it where it is. */
function underOpener(context: IndentContext, at: number): number | null {
  const { doc } = context.state;
  let deepest = context.lineIndent(at);
  for (let number = doc.lineAt(at).number - 1; number > 0; number--) {
    const { from, text } = doc.line(number);
    const [code, indent] = [codeOf(text), context.lineIndent(from)];
    if (!code || indent > deepest) continue;
    if (/^(if|elif|try|except)\b/.test(code)) return indent;
    if (/^(while|for|def)\b/.test(code)) break;
    deepest = indent - 1;
  }
  return null;
}

/**
 * Indents by the text. Going by the syntax tree, one missing colon would put every later line at the
 * margin, and so outside its loop.
 */
export const indenting: Extension = indentService.of((context, at) => {
  if (context.simulatedBreak === at) return afterEnter(context, at);
  const isClause = /^\s*(else|elif|except|finally)\b/.test(context.lineAt(at).text);
  return isClause ? underOpener(context, at) : undefined;
});
