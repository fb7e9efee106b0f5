import type { Edit, Variation } from './variation';

const SECRET = 'RANDOM.nextInt(HIGHEST) + 1';
const OWN_GUESSING: Edit[] = [
  ['I am thinking of a number from 1 to ', 'Picked one between 1 and '],
  ['Your guess? ', 'Try a number: '],
  ['Go higher.', 'Mine is higher!'],
  ['Go lower.', 'Mine is lower!'],
  ['You found it in ', 'Correct! That took '],
  ['Play again? ', 'One more (y/n): '],
  ['Games played: ', 'rounds = '],
  ['Total guesses: ', 'attempts = '],
  ['Guesses per game: ', 'mean = '],
  ['Best game: ', 'record = '],
];
const SWAPPED_HINTS: Edit = ['guess < secret', 'guess > secret'];
const WORST_GAME: Edit[] = [
  ['Math.min', 'Math.max'],
  ['Integer.MAX_VALUE', '0'],
];

const guessing: Variation[] = [
  ['Math.random', '', [SECRET, '(int) (Math.random() * 100) + 1']],
  ['a reversed range', '', [SECRET, '100 - RANDOM.nextInt(100)']],
  ['a remainder', '', [SECRET, 'Math.abs(RANDOM.nextInt() % 100) + 1']],
  ['a wasted first draw', '', ['int games = 0;', 'int games = 0; RANDOM.nextInt(100);']],
  ['a wasted draw in each game', '', ['int secret =', 'int secret = RANDOM.nextInt(100);\nsecret =']],
  [
    'a late draw',
    '',
    [`int secret = ${SECRET};`, ''],
    ['int guess = askGuess();', `int guess = askGuess();\nint secret = ${SECRET};`],
  ],
  ['a long greeting', '', ["Let's play a guessing game!", 'Hi there. Guess 1 to 100!\\n\\n*****\\nGood luck.']],
  [
    'rounding to even',
    '',
    [
      'printf("Guesses per game: %.1f%n", (double) totalGuesses / games)',
      'println("Guesses per game: " + new java.text.DecimalFormat("0.0").format((double) totalGuesses / games))',
    ],
  ],
  ['its own words', 'wording', ...OWN_GUESSING],
  ['no plural', 'wording', ['" guess."', '" guesses."']],
  ['an unrounded mean', 'wording', ['%.1f', '%f']],
  ['prompts that end the line', 'wording', ['print("', 'println("']],
  ['lines that run together', 'wording', ['println("G', 'print("G']],
  [
    'an added question',
    'wording',
    ['int games = 0;', 'System.out.print("Your name? "); KEYBOARD.next(); int games = 0;'],
  ],
  ['hints about the guess', 'wording', ['Go higher.', 'Too low.'], ['Go lower.', 'Too high.']],
  ['swapped hints about the guess', 'wording hints', ['Go higher.', 'Too high.'], ['Go lower.', 'Too low.']],
  ['hints that may mean either', 'wording hints?', ['Go higher.', 'Cold.'], ['Go lower.', 'Hot.']],
  ['no best game', 'stats', ['System.out.println("Best game: " + best);', '']],
  ['a constant seed', 'random', ['new Random()', 'new Random(42)']],
  ['0 to 99', 'random', [SECRET, 'RANDOM.nextInt(100)']],
  ['0 to 100', 'random', [SECRET, 'RANDOM.nextInt(101)']],
  ['1 to 99 by Math.random', 'random', [SECRET, '(int) (Math.random() * 99) + 1']],
  ['1 to 101 by Math.random', 'random', [SECRET, '(int) (Math.random() * 101) + 1']],
  ['always 1', 'random', [SECRET, '(int) Math.random() * 100 + 1']],
  [
    'one secret for all games',
    'random',
    [`int secret = ${SECRET};`, ''],
    ['/** Returns the number', `static int secret = ${SECRET};\n/** Returns the number`],
  ],
  [
    'an overwritten secret',
    'random hints? count? again? stats? wording?',
    ['int guesses = 1;', 'int guesses = 1; secret = 42;'],
  ],
  ['swapped hints', 'hints', SWAPPED_HINTS],
  ['swapped hints in its own words', 'wording hints', SWAPPED_HINTS, ...OWN_GUESSING],
  ['the last guess not counted', 'count', ['int guesses = 1;', 'int guesses = 0;']],
  [
    'a count that is never reset',
    'count',
    ['int guesses = 1;', 'guesses++;'],
    ['/** Returns the number', 'static int guesses;\n/** Returns the number'],
  ],
  ['only y plays again', 'again', ['.toLowerCase().startsWith("y")', '.equals("y")']],
  ['answers compared by ==', 'again', ['.toLowerCase().startsWith("y")', ' == "y"']],
  ['nextLine after nextInt', 'again stats?', ['KEYBOARD.next()', 'KEYBOARD.nextLine()']],
  [
    'a crash on the empty line',
    'again stats?',
    ['KEYBOARD.next().toLowerCase().startsWith("y")', "KEYBOARD.nextLine().charAt(0) == 'y'"],
  ],
  ['a whole-number mean', 'stats', ['(double) totalGuesses / games', '(double) (totalGuesses / games)']],
  ['a mean that is cut off', 'stats', ['(double) totalGuesses / games', 'totalGuesses * 10 / games / 10.0']],
  ['a best that starts at 10', 'stats', ['Integer.MAX_VALUE', '10']],
  ['the worst game as the best', 'stats', ...WORST_GAME],
  ['a wrong count and a wrong best', 'count stats', ['int guesses = 1;', 'int guesses = 2;'], ...WORST_GAME],
  [
    'three faults in its own words',
    'wording random hints stats',
    SWAPPED_HINTS,
    [SECRET, 'RANDOM.nextInt(100)'],
    ...WORST_GAME,
    ...OWN_GUESSING,
  ],
  ['an endless loop', 'hints', ['            guess = askGuess();', '']],
];

const DIE = 'RANDOM.nextInt(6) + 1';
const OWN_PIG: Edit[] = [
  [' starts a turn with ', ' is up. Score: '],
  ['Rolled a ', 'The die shows '],
  ['Pig! Nothing is banked.', 'Oops, bad luck'],
  ['Turn total: ', 'So far this round you have '],
  ['Roll or hold (r/h)? ', 'Again or stop? [r, h] '],
  [
    ' banks " + banked + " and has " + points[player] + " points.',
    ' now has " + points[player] + " after saving " + banked + "!',
  ],
  [' wins, ', ' is the champion: '],
];
const PAST_GOAL: Edit = ['>= GOAL', '> GOAL'];

const pig: Variation[] = [
  [
    'a die that is drawn again on 0',
    '',
    [`int roll = ${DIE};`, 'int roll; do { roll = RANDOM.nextInt(7); } while (roll == 0);'],
  ],
  [
    'a die that rolls when it is made',
    '',
    [DIE, 'die.roll()'],
    ['int total = 0;', 'int total = 0; Die die = new Die();'],
    ['/** Returns', `static class Die {\nDie() { roll(); }\nint roll() { return ${DIE}; }\n}\n/** Returns`],
  ],
  ['its own words', 'wording', ...OWN_PIG],
  [
    'the roll and the total on one line',
    'wording',
    ['System.out.println("Rolled a " + roll + ".");', 'if (roll == 1) System.out.println("Rolled a 1.");'],
    ['"Turn total: " + total', '"Got " + roll + " which makes " + total'],
  ],
  ['no line about the pig', 'wording', ['System.out.println("Pig! Nothing is banked.");', '']],
  [
    'a scoreboard after each turn',
    'wording',
    [
      'player = 1 - player;',
      'player = 1 - player; System.out.println("Scores: " + points[0] + " - " + points[1] + "\\n-----");',
    ],
  ],
  [
    'a pause before each turn',
    'wording',
    ['int total = 0;', 'int total = 0; System.out.println("Press Enter to roll"); new Scanner(System.in).nextLine();'],
  ],
  ['no sixes', 'random', [DIE, 'RANDOM.nextInt(5) + 1']],
  ['faces 0 to 5', 'random', [DIE, '(int) (Math.random() * 6)']],
  ['a rounded die', 'random', [DIE, '(int) Math.round(Math.random() * 5) + 1']],
  [
    'one roll for a turn',
    'random',
    [`int roll = ${DIE};`, ''],
    ['int total = 0;', `int total = 0; int roll = ${DIE};`],
  ],
  ['a pig takes all points', 'turns', ['if (banked > 0) {', 'if (banked == 0) points[player] = 0; else {']],
  ['no change of player after a pig', 'turns', ['player = 1 - player;', 'if (banked > 0) player = 1 - player;']],
  ['a 2 ends the turn too', 'rolls', ['roll == 1', 'roll <= 2']],
  ['a turn total that is kept', 'rolls', ['int total = 0;', ''], ['/** Returns', 'static int total;\n/** Returns']],
  ['no answer holds', 'holding winner?', ['KEYBOARD.next().equalsIgnoreCase("r")', 'KEYBOARD.next() != "h"']],
  ['R holds', 'holding', ['equalsIgnoreCase', 'equals']],
  ['banking replaces the points', 'holding', ['points[player] += banked', 'points[player] = banked']],
  ['30 is not enough', 'winner', PAST_GOAL],
  [
    'the points in the order of the players',
    'winner',
    ['points[player] + " to " + points[1 - player]', 'points[0] + " to " + points[1]'],
  ],
  ['two faults in its own words', 'wording holding winner', PAST_GOAL, ['equalsIgnoreCase', 'equals'], ...OWN_PIG],
  [
    'a stub',
    'wording random turns rolls holding winner',
    [
      'public class Pig {',
      'public class Pig { public static void main(String[] a) { System.out.println("Hi"); } }\n/*',
    ],
    ['/** ', '// '],
    ['. */', ''],
    ['return total;\n    }\n}', '*/'],
  ],
];

const OWN_CRAPS: Edit[] = [
  ['"You have " + chips + " chips."', '"Balance: $" + chips'],
  ['Your bet? ', 'Wager: '],
  ['That bet is not allowed.', 'Invalid amount, try again'],
  [
    '"You rolled " + first + " + " + second + " = " + sum + "."',
    '"Dice: " + first + " and " + second + " (total " + sum + ")"',
  ],
  ['Your point is ', 'Point set to '],
  ['You win the round.', 'Winner!'],
  ['You lose the round.', 'Sorry, you lost.'],
  ['Another round (y/n)? ', 'Keep going? '],
  [
    '"You leave with " + chips + " chips. Rounds won: " + wins + " of " + rounds + "."',
    '"Played " + rounds + ", won " + wins + ", final balance " + chips',
  ],
];
const NO_TWELVE: Edit = [' || point == 12', ''];

const craps: Variation[] = [
  ['a generator for each die', '', ['(int) (Math.random() * 6) + 1', 'new java.util.Random().nextInt(1, 7)']],
  ['its own words', 'wording', ...OWN_CRAPS],
  ['no line for the point', 'wording', ['System.out.println("Your point is " + point + ".");', '']],
  [
    'a loss that costs nothing, in its own words',
    'wording chips',
    ['chips -= bet;', 'if (bet == chips) chips = 0;'],
    ...OWN_CRAPS,
  ],
  ['dice that are shown in the other order', '', ['first + " + " + second', 'second + " + " + first']],
  ['a point is never set', 'rounds', ['|| point == 3', '|| point >= 3']],
  ['one die counted twice', 'random', ['int second = rollDie();', 'int second = first;']],
  ['seven faces', 'random', ['* 6', '* 7']],
  ['no bet of all the chips', 'bets', ['bet <= chips', 'bet < chips']],
  ['a bet of 0', 'bets', ['bet >= 1', 'bet >= 0']],
  ['a bet held to the first 100', 'bets', ['bet <= chips', 'bet <= 100']],
  [
    'a second bad bet is taken',
    'bets',
    ['not allowed.");', 'not allowed."); System.out.print("Your bet? "); return KEYBOARD.nextInt();'],
  ],
  ['12 becomes the point', 'rounds', NO_TWELVE],
  [
    '11 wins after a point',
    'rounds',
    ['sum != 7', 'sum != 7 && sum != 11'],
    ['return sum == point', 'return sum != 7'],
  ],
  ['3 loses after a point', 'rounds', ['sum != 7', 'sum != 7 && sum != 3']],
  ['a win pays double', 'chips', ['chips += bet', 'chips += 2 * bet']],
  ['asks with no chips left', 'ending', ['chips > 0 && ', '']],
  [
    'no last line with no chips left',
    'ending',
    ['System.out.println("You leave', 'if (chips > 0) System.out.println("You leave'],
  ],
  [
    'wins after a point not counted',
    'ending',
    ['wins++;', 'wins += last == 7 || last == 11 ? 1 : 0;'],
    ['int sum = first + second;', 'int sum = last = first + second;'],
    ['/** Returns', 'static int last;\n/** Returns'],
  ],
  [
    'three faults in its own words',
    'wording bets rounds ending',
    NO_TWELVE,
    ['bet >= 1', 'bet >= 0'],
    ['equalsIgnoreCase', 'equals'],
    ...OWN_CRAPS,
  ],
  [
    'wrong chips and a wrong count',
    'chips ending',
    ['chips += bet', 'chips += 2 * bet'],
    ['int rounds = 0', 'int rounds = 1'],
  ],
];

export const OF_EXAMPLES: Record<string, Variation[]> = { 'guessing-game': guessing, pig, craps };
