import { parseExpressionAt, type Expression, type Identifier } from 'acorn';
import { full } from 'acorn-walk';
import { existsSync } from 'node:fs';
import type { FigureUse } from '../../src/lib/notebook/figure.ts';
import { ContentError } from './error.ts';
import type { FrontMatter } from './front-matter.ts';

interface Placed {
  position?: { start: { line: number } };
}

/** JSON that can stand inside a script element. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** The code that one document needs, gathered while its markup is written. */
export class Script {
  readonly figures: FigureUse[] = [];
  private readonly imports = new Set([
    `import { Notebook as __Notebook, setNotebook as __set } from '$lib/notebook/notebook.svelte';`,
  ]);
  private readonly pieces: string[] = [];

  constructor(
    readonly file: string,
    readonly frontMatter: FrontMatter,
  ) {}

  /** Every file in content/teach/ is a deck, except the plan. */
  get isDeck(): boolean {
    return /^content\/teach\/(?!index\.md$)[^/]+$/.test(this.file);
  }

  where(node: Placed): string {
    return `${this.file}:${node.position?.start.line ?? 1}`;
  }

  import(names: string, from: string): void {
    this.imports.add(`import ${names} from ${literal(from)};`);
  }

  /** A stand-in that carries Svelte syntax past the escaping of the text round it. */
  svelte(source: string): string {
    return `\uE000${this.pieces.push(source) - 1}\uE001`;
  }

  /** Checks an author's expression, and imports the files of facts that it names. */
  expression(source: string, where: string): string {
    let tree: Expression;
    try {
      tree = parseExpressionAt(`(${source})`, 0, { ecmaVersion: 'latest' });
    } catch (error) {
      throw new ContentError(where, `Cannot read “${source}”: ${(error as Error).message}`);
    }
    const { values, derived, runs } = this.frontMatter;
    const known = new Set(['Math', ...Object.keys({ ...values, ...derived, ...runs })]);
    const named: string[] = [];
    full(tree, (node, _, type) => {
      // The walker reports a parameter as a pattern, and a use as an identifier.
      if (type === 'VariablePattern') known.add((node as Identifier).name);
      else if (node.type === 'Identifier') named.push(node.name);
    });
    for (const name of named.filter((name) => !known.has(name))) {
      if (!existsSync(`src/lib/facts/${name}.ts`)) {
        throw new ContentError(where, `“${name}” is not a value or a file of facts.`);
      }
      this.import(`* as ${name}`, `$lib/facts/${name}`);
    }
    return `(${source})`;
  }

  /** Markup for an expression's value, tinted if it follows the figures. */
  shown(source: string, where: string): { text: string; live: boolean } {
    this.import('{ show as __show }', '$lib/notebook/show');
    const text = this.svelte(`{__show(${this.expression(source, where)}, ${literal(where)})}`);
    const { values, derived } = this.frontMatter;
    const names = source.match(/(?<![.\w])[a-z]\w*/gi) ?? [];
    return { text, live: names.some((name) => name in values || name in derived) };
  }

  /** The finished component. */
  wrap(html: string): string {
    const { derived, runs, ...meta } = this.frontMatter;
    for (const [name, run] of Object.entries(runs)) {
      const [program, inputs = ''] = run.split(/ +(.*)/);
      this.import(name, `./${program}?summary&inputs=${inputs.replaceAll(' ', '')}`);
    }
    const declarations = [
      ...Object.keys(meta.values).map(
        (name) => `const __read_${name} = __notebook.follow('${name}'), ${name} = $derived(__read_${name}());`,
      ),
      ...Object.entries(derived).map(
        ([name, code]) => `const ${name} = $derived(${this.expression(code, this.file)});`,
      ),
    ];

    const markup = html
      .replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`)
      .replace(/\uE000(\d+)\uE001/g, (_, index) => this.pieces[index]);

    return `<script module>
      const __file = ${literal(this.file)};
      const __meta = ${literal(meta)};
      const __figures = ${literal(this.figures)};
      export { __file as file, __meta as meta, __figures as figures };
    </script>
    <script>
      ${[...this.imports].join('\n')}
      const __notebook = __set(new __Notebook(__file, __meta.values));
      ${declarations.join('\n')}
    </script>
    ${markup}`;
  }
}
