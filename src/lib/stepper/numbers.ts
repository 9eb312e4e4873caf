/** Floats count too: a pile that turns into one is a common slip. */
export function toNumber(repr: string): number {
  return /^-?\d{1,15}(\.\d+)?$/.test(repr) ? Number(repr) : NaN;
}

const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|<[^>]*>|…\d+ more|[^\s()[\]{},:=]+\(?|\S/g;

interface Container {
  /** Undefined if Python has no short way to name it, as for a dict's key. */
  path: string | undefined;
  /** `[`, `(`, `{`, or a class's name and its bracket. */
  opening: string;
  count: number;
  /** How the entry or attribute being read is reached: `['pile']` or `.pile`. */
  key?: string;
}

function pathInside({ path, opening, count, key }: Container): string | undefined {
  const part = key ?? (opening === '[' || opening === '(' ? `[${count}]` : undefined);
  return path && part && path + part;
}

/** The numbers in a variable's `repr`, each under its expression: `game['pile']`, `len(row)`. */
export function numbersIn(name: string, repr: string): Map<string, number> {
  const numbers = new Map<string, number>();
  const open: Container[] = [];
  const tokens = repr.match(TOKEN) ?? [];
  tokens.forEach((token, at) => {
    const inner = open.at(-1);
    const path = inner ? pathInside(inner) : name;
    if (/[([{]$/.test(token)) {
      // `deque([…])` and `defaultdict({…})` are read as what they wrap.
      const isWrapped = /.\($/.test(tokens[at - 1] ?? '');
      open.push({ path: isWrapped ? inner?.path : path, opening: token, count: 0 });
    } else if (inner && /^[)\]}]$/.test(token)) {
      open.pop();
      const length = tokens[at - 1] === '[' ? 0 : inner.count + 1;
      if (token === ']' && inner.path) numbers.set(`len(${inner.path})`, length);
    } else if (inner && token === ',') {
      inner.count++;
      inner.key = undefined;
    } else if (inner && tokens[at + 1] === ':') inner.key = `[${token}]`;
    else if (inner && tokens[at + 1] === '=') inner.key = `.${token}`;
    else if (inner && /^…\d/.test(token)) inner.count += parseInt(token.slice(1)) - 1;
    else if (path && !Number.isNaN(toNumber(token))) numbers.set(path, Number(token));
  });
  return numbers;
}
