// Reads who a program says has won. Here alone there is nothing but wording to go on.
import type { Line } from './pause';
import { other, type Mention, type Players, type Seat } from './players';

export interface Claim extends Line {
  /** Whom the line makes the winner; undefined if it is about someone unknown. */
  winner: Seat | undefined;
  /** It speaks of winning, rather than losing. */
  ofWinning: boolean;
}

/** Who "you" is, and who the computer is if there is one. */
export interface Audience {
  players: Players;
  person: Seat;
  computer?: Seat;
}

function words(list: string): RegExp {
  return new RegExp(
    String.raw`(?<!\p{L})(?:${list.trim().replace(/\s*\n\s*/g, '|')})(?!\p{L})`,
    'giu',
  );
}

const WINS = words(`
  wins?|won|winners?|winning player|victor|victory|victorious|champ|champion|triumphs?|prevails?
  (?<!(?:was|is|are|were|been|got) )(?:beats?|defeats|defeated|outsmarted|outplayed)
  (?<=ha(?:s|ve) )beaten|takes (?:it|the (?:game|crown|prize|trophy))|all hail|(?<=(?:game|round|match)\\s?\\d* )goes to|on top
  gana|ganas|ganó|gané|gano|ganaste|ganado|ganadora?|victoria|gagne[sz]?|gagné|gagnante?|vainqueur
  victoire|remporte|gewinnt|gewinnst|gewinne|gewonnen|gewinner(?:in)?|sieger(?:in)?|siegt|sieg
  vince|vinto|vincitore|vence|venceu|vencedora?|ganha|ganhou|wint|winnaar|vinner|vann|vinder|vant
  wygrywa|wygrał|zwycięzca|kazandı|kazanan|menang|thắng|voitti|nyert|vyhrál|vyhrává|câștigă
  победил|побеждает|победитель|выиграл|выигрывает|переміг`);
const LOSES = words(`
  loses?|looses?|lost|loo?sers?|loss|(?:was|is|are|were|been|got) (?:beaten|defeated|eliminated)
  is out|concedes?|resigns?
  pierdes?|perdió|perdiste|perdido|perdedora?|perd|perds|perdez|perdu|perdante?|verliert|verlierst
  verloren|verlierer(?:in)?|perde|perso|perdente|perdeu|verliest|verliezer|förlorar|taber|taper
  przegrywa|przegrał|kaybetti|kalah|thua|hävisi|prohrál|проиграл|проигрывает|програв`);
const UNSPACED_WINS = /获胜|獲勝|胜利|胜出|赢|贏|勝ち|勝利|勝者|승리|이겼|जीत|فاز/gu;
const UNSPACED_LOSES = /输|輸|失败|負け|敗北|패배|졌|हार|خسر/gu;
const CHEERS = /congrat\w*|well done|well played|good job|bravo|hooray|🏆|🎉|👑|🥇/giu;
const SYMPATHY = /sorry|better luck|bad luck|too bad/giu;

const COMPUTER = words(`
  computer|cpu|ai|bot|robot|machine|computadora|ordenador|ordinateur|computador|máquina|rechner|pc`);
const FIRST_PERSON = /\bI\b|\b[Mm]e\b|\b(?:[Yy]o|[Ii]ch|[Jj]e)\b|\b[Jj]'/g;
const YOU = words(`you|tú|tu|vous|du|você|usted|ganaste|perdiste|ganas|pierdes`);
const HUMAN = words(
  String.raw`human|humano|humain|mensch|user|(?<!(?:computer|cpu|ai|other|first|second|1st|2nd|winning|losing) )player(?![\s#]*(?:\d|one|two|[ab]\b))`,
);
const OPPONENT = words('other player|opponent');

const TALLY =
  /\b(wins|won|losses|lost)\s*[:=]?\s*\d|([:=-]|has|have|with)\s*\d+\s+(wins?|loss|losses)\b/i;
const NEGATION = /(not|n[’']t|never)\s+(the\s+)?$/i;
const ASIDE_END = /[.!?;,(]|\b(?:because|since|as|and)\b/;
const GENERAL =
  /\b(nobody|no one|whoever|who(ever)? (takes|took)|if|next time|can|could|would)\b(?![’']t)/i;
const SENTENCE_END = /[.!?;。！]+/;
const CLAUSE_END =
  /[,，(]|\s[-–—|]+\s|\b(?:and|but|so|because|since|as|therefore|which|while|y|et|und)\b/i;
const POINTS_AHEAD = /^\s*(?:is|was|goes to|to|for|es|est|ist|è|é|:|=|-*>)/i;

export function mentionsComputer(text: string): boolean {
  return text.search(COMPUTER) >= 0;
}

function find(pattern: RegExp, text: string, seat: Seat): Mention[] {
  return [...text.matchAll(pattern)].map((match) => ({ seat, at: match.index }));
}

/** Everyone whom a text names, in order. Between two people, "you" names nobody by itself. */
function subjects(line: string, { players, person, computer }: Audience): Mention[] {
  // In "Player 2 (you)", the label is what counts.
  const text = line.replace(/(?<=player ?\d )\([\p{L} ]+\)/giu, (gloss) =>
    ' '.repeat(gloss.length),
  );
  const found = [...players.mentions(text), ...find(OPPONENT, text, other(person))];
  if (computer) {
    found.push(...find(COMPUTER, text, computer), ...find(FIRST_PERSON, text, computer));
    found.push(...find(YOU, text, person), ...find(HUMAN, text, person));
  }
  return found.sort((a, b) => a.at - b.at);
}

/** The stretch of a text around a place, up to the nearest breaks. */
function around(text: string, at: number, end: RegExp): [from: number, to: number] {
  const breaks = [...text.matchAll(new RegExp(end, `${end.flags}g`))].map((match) => match.index);
  return [breaks.findLast((b) => b < at) ?? 0, breaks.find((b) => b > at) ?? text.length];
}

/** Whom a verb is about, and how far off they are named: 0 in its clause, 1 in its sentence, 2 in its line. */
function subjectOf(
  verb: RegExpExecArray,
  isWin: boolean,
  named: Mention[],
): [Seat, number] | undefined {
  const { input: text, index: at } = verb;
  const sentence = around(text, at, SENTENCE_END);
  const [from, to] = around(text, at, CLAUSE_END);
  const clause = [Math.max(from, sentence[0]), Math.min(to, sentence[1])];
  const pointsAhead =
    verb[0].endsWith(' to') ||
    ((isWin || /er$/i.test(verb[0])) && POINTS_AHEAD.test(text.slice(at + verb[0].length)));
  for (const [distance, [start, end]] of [clause, sentence, [0, text.length]].entries()) {
    const before = named.findLast((name) => name.at >= start && name.at <= at);
    const after = named.find((name) => name.at > at && name.at < end);
    const nearest = pointsAhead ? (after ?? before) : (before ?? after);
    if (nearest) return [nearest.seat, distance];
  }
  return undefined;
}

/** Whom a line that names nobody is about, going by the lines around it. */
function impliedSubject(lines: Line[], row: number, audience: Audience): Seat | undefined {
  const { text } = lines[row];
  if (text.search(YOU) >= 0) {
    const earlier = lines
      .slice(Math.max(0, row - 3), row)
      .flatMap((line) => subjects(line.text, audience));
    return earlier.at(-1)?.seat ?? audience.person;
  }
  // As in `print(player, "wins!")`.
  const bare = /^\W*([12])\s+\p{L}+\W*$|(?::|\bis)\s*([12])\W*$/u.exec(text);
  if (bare) return Number(bare[1] ?? bare[2]);
  if (audience.computer && /^\W*(win|won|lose|lost)\W*$/i.test(text)) return audience.person;
  if (!/(:|\bis|\.\.\.|…|winner|loser)\W*$/i.test(text)) return undefined;
  const next = lines.slice(row + 1).find((line) => /[\p{L}\d]/u.test(line.text));
  return subjects(next?.text ?? '', audience)[0]?.seat;
}

/** Each kind of word, whether it speaks of winning, and how much less than a plain verb it says. */
const VERBS: [pattern: RegExp, isWin: boolean, doubt: number][] = [
  [WINS, true, 0],
  [LOSES, false, 0],
  [UNSPACED_WINS, true, 0],
  [UNSPACED_LOSES, false, 0],
  [CHEERS, true, 10],
  [SYMPATHY, false, 10],
];
const LONGEST_CLAIM = 400;
const IMPLIED = 3;
const AMONG_NUMBERS = 4;
const OF_NOBODY = 9;

/** What some lines say of who won. Only the plainest statements count: the rest may be asides. */
export function readClaims(said: Line[], audience: Audience): Claim[] {
  const lines = said.filter(({ text }) => text.length <= LONGEST_CLAIM);
  const claims = lines.flatMap((line, row) =>
    VERBS.flatMap(([pattern, isWin, vagueness]) =>
      [...line.text.matchAll(pattern)].flatMap((verb) => {
        const { text } = line;
        const sentence = text.slice(...around(text, verb.index, SENTENCE_END));
        const clause = text.slice(...around(text, verb.index, ASIDE_END));
        if (TALLY.test(sentence) || (!vagueness && GENERAL.test(clause))) return [];
        const [seat, distance] = subjectOf(verb, isWin, subjects(text, audience)) ?? [
          impliedSubject(lines, row, audience),
          IMPLIED,
        ];
        if (vagueness && seat === undefined) return [];
        const ofWinning = isWin !== NEGATION.test(text.slice(0, verb.index));
        const winner = seat === undefined || ofWinning ? seat : other(seat);
        const counts = /[:=-]\s*\d/.test(sentence) ? AMONG_NUMBERS : 0;
        const doubt = vagueness + (seat === undefined ? OF_NOBODY : distance + counts);
        return { claim: { ...line, ofWinning, winner }, doubt };
      }),
    ),
  );
  const least = Math.min(...claims.map(({ doubt }) => doubt));
  return claims.filter(({ doubt }) => doubt === least).map(({ claim }) => claim);
}

const TAKES = /\b(?:takes?|took|taken|removes?|removed|grabs?|grabbed|picks?|picked)\s+(-?\d+)/i;

/** How many marbles the program says that the computer took. */
export function announcedTake(lines: Line[], audience: Audience): number | undefined {
  const said = lines.flatMap(({ text }) => {
    const take = TAKES.exec(text);
    if (!take || /\?|\b(if|can|may|could|must|would|should)\b/i.test(text)) return [];
    const subject = subjects(text, audience).findLast(({ at }) => at < take.index);
    return subject && subject.seat === audience.computer ? Number(take[1]) : [];
  });
  return said.at(-1);
}
