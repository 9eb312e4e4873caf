// The programs that readers put in order and debug. Each reads a number on its first line.
import type { Level } from '../../src/lib/practice/catalogue.ts';

/** A line put in place of the right one, and what is wrong with it. */
export type Slip = [line: number, text: string, why: string];

export interface PuzzleSource {
  /** Completes "The program should …". */
  goal: string;
  source: string;
  slips: Slip[];
  /** Each try's inputs. The first is the example. */
  tries?: number[][];
}

const INSIDE =
  'This line is inside the loop, so it runs on every iteration and not once at the end.';
const OUTSIDE =
  'This line is outside the loop, so nothing in the body changes what the condition reads.';
const TOO_SOON = 'The condition becomes false one iteration too soon.';
const TOO_LATE = 'The condition stays true for one iteration too many.';
const BACKWARDS = 'A loop goes on while its condition is true. This one says when it should stop.';
const WRONG_START = 'The variable starts at the wrong value.';

const countdown = (step: number): PuzzleSource => ({
  goal: `count down from \`n\` in steps of ${step}, printing only numbers above 0, and then print Go`,
  source: `n = int(input())
while n > 0:
    print(n)
    n = n - ${step}
print("Go")`,
  slips: [
    [2, 'while n >= 0:', TOO_LATE],
    [2, 'while n > 1:', TOO_SOON],
    [2, 'while n <= 0:', BACKWARDS],
    [4, `    n = n + ${step}`, 'The body moves `n` away from 0, so the condition stays true.'],
    [4, `n = n - ${step}`, OUTSIDE],
    [5, '    print("Go")', INSIDE],
  ],
});

const sequence = (
  name: string,
  start: number,
  next: string,
  wrong: string,
  terms: string,
): PuzzleSource => ({
  goal: `print ${terms}, up to and including \`n\``,
  source: `n = int(input())
${name} = ${start}
while ${name} <= n:
    print(${name})
    ${name} = ${next}`,
  slips: [
    [2, `${name} = 0`, WRONG_START],
    [3, `while ${name} < n:`, TOO_SOON],
    [3, `while ${name} > n:`, BACKWARDS],
    [4, '    print(n)', 'It prints the limit, not the variable that the loop changes.'],
    [5, `${name} = ${next}`, OUTSIDE],
    [5, `    ${name} = ${wrong}`, 'It works out the next number wrongly.'],
  ],
});

const leftOver = (take: number): PuzzleSource => ({
  goal: `take ${take} marbles from the pile as often as it can, and then print how many are left`,
  source: `pile = int(input())
while pile >= ${take}:
    pile = pile - ${take}
print(pile)`,
  slips: [
    [2, `while pile > ${take}:`, TOO_SOON],
    [2, 'while pile > 0:', 'The body runs even when too few marbles are left.'],
    [3, `    pile - ${take}`, 'It works out the new pile but never stores it.'],
    [4, '    print(pile)', INSIDE],
  ],
});

const triangle = (step: number): PuzzleSource => ({
  goal: `add up \`n\`, \`n - ${step}\`, \`n - ${2 * step}\` and so on while they are above 0, and print the total`,
  source: `n = int(input())
total = 0
while n > 0:
    total = total + n
    n = n - ${step}
print(total)`,
  slips: [
    [2, 'total = 1', WRONG_START],
    [3, 'while n > 1:', TOO_SOON],
    [4, '    total = n', 'Each iteration throws away the total so far.'],
    [5, `n = n - ${step}`, OUTSIDE],
    [6, '    print(total)', INSIDE],
  ],
});

const digits = (base: number, name: string): PuzzleSource => ({
  goal: `print how many digits \`n\` has in ${name}`,
  source: `n = int(input())
digits = 0
while n > 0:
    n = n // ${base}
    digits = digits + 1
print(digits)`,
  slips: [
    [2, 'digits = 1', WRONG_START],
    [3, 'while n > 1:', TOO_SOON],
    [3, 'while n >= 0:', `\`0 // ${base}\` is 0, so this condition never becomes false.`],
    [5, 'digits = digits + 1', 'This line is outside the loop, so it counts only once.'],
    [6, '    print(digits)', INSIDE],
  ],
});

const turns = (take: string, words: string): PuzzleSource => ({
  goal: `play a game in which Player 1 starts and each move takes ${words}, and then print the winner: the player who did not empty the pile`,
  source: `pile = int(input())
player = 1
while pile > 0:
    pile = pile - ${take}
    player = 3 - player
print(player)`,
  slips: [
    [2, 'player = 2', WRONG_START],
    [3, 'while pile >= 0:', TOO_LATE],
    [5, '    player = player + 1', 'The turn never comes back to Player 1.'],
    [5, 'player = 3 - player', 'This line is outside the loop, so the turn changes only once.'],
    [6, 'print(3 - player)', 'The turn has already passed to the winner when the loop ends.'],
  ],
});

const powerBelow = (base: number): PuzzleSource => ({
  goal: `print the largest power of ${base} that is at most \`n\``,
  source: `n = int(input())
power = 1
while power <= n:
    power = power * ${base}
print(power // ${base})`,
  slips: [
    [2, 'power = 0', 'Multiplying 0 leaves it at 0, so the condition stays true.'],
    [3, 'while power < n:', `When \`n\` is itself a power of ${base}, the loop stops too soon.`],
    [4, `    power = power + ${base}`, 'It adds where it should multiply.'],
    [5, 'print(power)', 'The loop ends only once `power` has gone past `n`.'],
    [5, `    print(power // ${base})`, INSIDE],
  ],
});

const askAgain = (most: number): PuzzleSource => ({
  goal: `print No and read another number until it is given one from 1 to ${most}, and then print that one`,
  source: `take = int(input())
while take < 1 or take > ${most}:
    print("No")
    take = int(input())
print(take)`,
  slips: [
    [2, `while take < 1 and take > ${most}:`, 'No number is both too small and too large.'],
    [2, `while take < 0 or take > ${most}:`, 'It lets 0 through.'],
    [2, `if take < 1 or take > ${most}:`, 'An `if` asks again only once.'],
    [4, 'take = int(input())', OUTSIDE],
    [5, '    print(take)', INSIDE],
  ],
  tries: [[0, most + 2, 2], [1], [most], [most + 1, most], [0, 1], [-1, 0, 20, 3]],
});

const countBits = (bit: number): PuzzleSource => ({
  goal: `print how many ${bit}s \`n\` has in binary`,
  source: `n = int(input())
count = 0
while n > 0:
    if n % 2 == ${bit}:
        count = count + 1
    n = n // 2
print(count)`,
  slips: [
    [2, 'count = 1', WRONG_START],
    [4, `    if n // 2 == ${bit}:`, 'The last binary digit is the remainder, `n % 2`.'],
    [5, '        count = 1', 'It sets the count where it should add to it.'],
    [
      6,
      '        n = n // 2',
      'Inside the `if`, this line is skipped for some `n`, which then never changes.',
    ],
    [7, '    print(count)', INSIDE],
  ],
});

const groups: PuzzleSource = {
  goal: 'print the powers of two that add up to `n`, smallest first',
  source: `n = int(input())
place = 1
while n > 0:
    if n % 2 == 1:
        print(place)
    n = n // 2
    place = place * 2`,
  slips: [
    [2, 'place = 2', WRONG_START],
    [3, 'while n > 1:', TOO_SOON],
    [4, '    if n % 2 == 0:', 'It picks the columns that hold a 0.'],
    [7, '    place = place + 1', 'Each column is worth twice the one before, not one more.'],
    [7, 'place = place * 2', 'This line is outside the loop, so `place` stays at 1.'],
  ],
};

const lastTerm = (next: string, terms: string): PuzzleSource => ({
  goal: `print the largest of ${terms} that is at most \`n\``,
  source: `n = int(input())
pile = 1
while True:
    if ${next} > n:
        break
    pile = ${next}
print(pile)`,
  slips: [
    [4, `    if ${next} >= n:`, 'It breaks too soon when `n` is itself one of the numbers.'],
    [4, '    if pile > n:', 'By the time that it breaks, `pile` has gone past `n`.'],
    [6, `        pile = ${next}`, 'Straight after `break`, this line can never run.'],
    [7, '    print(pile)', INSIDE],
  ],
});

const guarded = (first: number, second: number): PuzzleSource => ({
  goal: `let Ada take ${first} and Bo take ${second} in turn, Ada first, printing each mover’s name and stopping as soon as the pile is used up`,
  source: `pile = int(input())
while pile > 0:
    print("Ada")
    pile = pile - ${first}
    if pile > 0:
        print("Bo")
        pile = pile - ${second}`,
  slips: [
    [2, 'while pile >= 0:', TOO_LATE],
    [2, 'if pile > 0:', 'An `if` gives each player one turn at most.'],
    [5, '    if pile >= 0:', 'Bo gets a turn even when Ada has just emptied the pile.'],
    [5, '    while pile > 0:', 'Bo keeps the turn until the pile is used up.'],
    [7, `        pile = pile - ${first}`, 'Bo takes Ada’s amount.'],
  ],
});

export const PUZZLES: Record<Level, PuzzleSource[]> = {
  1: [
    ...[1, 2, 3, 4].map(countdown),
    ...[2, 3, 4, 5, 6].map(leftOver),
    ...[2, 3, 4, 5].map((k) =>
      sequence('number', k, `number + ${k}`, `number * ${k}`, `${k}, ${2 * k}, ${3 * k} and so on`),
    ),
    ...[2, 3, 4].map((k) =>
      sequence(
        'power',
        1,
        `power * ${k}`,
        `power + ${k}`,
        `1, ${k}, ${k * k}, ${k ** 3} and so on`,
      ),
    ),
    sequence('pile', 1, '2 * pile + 1', '2 * pile', 'the losing piles 1, 3, 7, 15 and so on'),
    sequence('pile', 2, '2 * pile + 1', '2 * pile', '2, 5, 11, 23 and so on (double, then add 1)'),
  ],
  2: [
    ...[1, 2, 3].map(triangle),
    digits(2, 'binary'),
    digits(10, 'decimal'),
    ...[2, 3, 4].map((take) => turns(`${take}`, `${take} marbles (or all that are left)`)),
    turns('max(1, pile // 2)', 'half the pile (rounded down, but at least 1)'),
    ...[2, 3, 4].map(powerBelow),
    ...[3, 4, 5, 6, 7].map(askAgain),
  ],
  3: [
    ...[0, 1].map(countBits),
    groups,
    lastTerm('2 * pile + 1', 'the losing piles 1, 3, 7, 15, …'),
    lastTerm('2 * pile', '1, 2, 4, 8, …'),
    lastTerm('3 * pile', '1, 3, 9, 27, …'),
    guarded(2, 3),
    guarded(3, 1),
    guarded(4, 2),
  ],
};
