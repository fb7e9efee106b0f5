/** A solution with some text replaced, and each check that should then not pass: failed, or with `?` left for review. */
export type Variation = [about: string, unpassed: string, ...edits: [find: string, replace: string][]];
type Edit = [string, string];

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

const OWN_ATM: Edit[] = [
  ['"Your choice, " + name + ": "', 'name + ", pick one > "'],
  ['Deposited. Balance: $', 'You now have '],
  ['Withdrawn. Left: $', 'You now have '],
  ['Not enough money.', 'Insufficient funds!'],
  ['"Goodbye, " + name + "!"', '"See you " + name'],
];

const atm: Variation[] = [
  ['its own words', 'wording', ...OWN_ATM],
  ['interest in another order', '', ['* 0.05', '* 5 / 100']],
  [
    'a menu that is shown once',
    'wording',
    ['do {', 'boolean first = true; do { if (first) {'],
    ['Quit");', 'Quit"); } first = false;'],
  ],
  ['cents that are dropped', 'deposit', ['+= in.nextDouble()', '+= (int) in.nextDouble()']],
  ['the last cent cannot be taken', 'withdraw', ['> balance + 0.001', '> balance - 0.001']],
  ['an overdraft in its own words', 'wording withdraw', ['balance + 0.001', 'balance + 10'], ...OWN_ATM],
  ['a wrong choice ends it', 'menu', ['choice != 4);', 'choice < 4);']],
];

const marks: Variation[] = [
  [
    'its own words',
    'wording',
    ['mark + " is a grade " + letter(mark)', '"Grade " + letter(mark) + " for " + mark'],
    ['Average', 'The mean is'],
  ],
  ['a prompt for each mark', 'wording', ['count++;', 'count++; System.out.print("Next: ");']],
  ['80 is a C', 'letters', ['>= 80', '> 80']],
  ['80 is a C in its own words', 'wording letters', ['>= 80', '> 80'], [' is a grade ', ' earns ']],
  ['0 stops it', 'stop', ['mark != -1', 'mark > 0']],
  ['no marks divide by 0', 'stop', ['count == 0', 'false']],
  ['a whole-number average', 'summary', ['(double) sum', 'sum']],
];

const OWN_HANDS: Edit[] = [
  [
    '"You chose " + typed + " and I chose " + HANDS.get(mine) + "."',
    '"Computer: " + HANDS.get(mine).toUpperCase() + ", player: " + typed',
  ],
];

const hands: Variation[] = [
  ['the hands in another order', '', ['random.nextInt(3)', '(4 - random.nextInt(3)) % 3']],
  [
    'a late draw in its own words',
    'wording',
    ['int mine = random.nextInt(3);', ''],
    ['int yours', 'int mine = (int) (Math.random() * 3); int yours'],
    ...OWN_HANDS,
  ],
  ['no scissors', 'random', ['nextInt(3)', 'nextInt(2)']],
  ['rock loses to scissors', 'rounds', ['(mine + 1) % 3', 'mine + 1']],
  ['the loser wins', 'rounds', ['(mine + 1) % 3', '(mine + 2) % 3']],
  ['three wins are needed', 'match', ['won < 2', 'won < 3']],
];

const noughts: Variation[] = [
  ['a wider board', 'wording', ['"|"', '" | "'], ['-+-+-', '---------']],
  ['dots for empty squares', 'wording', ["' '", "'.'"]],
  [
    'rows and columns swapped',
    'board',
    [
      'board[row][0] + "|" + board[row][1] + "|" + board[row][2]',
      'board[0][row] + "|" + board[1][row] + "|" + board[2][row]',
    ],
  ],
  ['a diagonal that does not win', 'winner', ['return board[0][2]', 'return false && board[0][2]']],
  ['a taken square costs the turn', 'turns', ['continue;', "player = player == 'X' ? 'O' : 'X'; continue;"]],
];

const triangle: Variation[] = [
  ['commas between the factors', 'wording', ['" " + factor', '(factor > 1 ? ", " : " ") + factor']],
  ['no indent', 'wording', ['" ".repeat(size - row) + ', '']],
  ['a star too many', 'stars', ['2 * row - 1', '2 * row']],
  ['a row too few', 'stars', ['row <= size', 'row < size']],
  ['a number is not its own factor', 'factors', ['factor <= size', 'factor < size'], ['== 2', '== 1']],
  ['1 is prime', 'prime', ['factors == 2', 'factors <= 2']],
];

const quiz: Variation[] = [
  [
    'its own words',
    'wording',
    ['Correct!', 'That is right.'],
    ['No, it is ', 'Sorry, the capital is '],
    ['Perfect!', 'Full marks!'],
  ],
  ['no praise', 'perfect', ['System.out.println("Perfect!");', '']],
  ['praise for five', 'perfect', ['score == 6', 'score >= 5']],
  ['small letters are wrong', 'marking', ['equalsIgnoreCase', 'equals']],
  [
    'a wrong score and no praise',
    'score perfect',
    ['scored " + score', 'scored " + (score + 1)'],
    ['score == 6', 'false'],
  ],
  ['a question too few', 'marking score? perfect?', ['i < COUNTRIES.length', 'i < COUNTRIES.length - 1']],
];

const sums: Variation[] = [
  [
    'its own words',
    'wording',
    ['Correct!', 'Yes!'],
    ['Wrong. The answer is ', 'No, it makes '],
    ['Keep practising.', 'Try harder'],
  ],
  ['factors from 0 to 9', 'random', ['* 10) + 1', '* 10)']],
  ['factors from 1 to 9', 'random', ['* 10) + 1', '* 9) + 1']],
  ['no praise', 'remark', ['System.out.println("Perfect!");', '']],
  ['three is too few', 'remark', ['score < 3', 'score <= 3']],
  ['a sum for the product', 'marking', ['is " + a * b', 'is " + (a + b)']],
  [
    'a wrong product and a wrong share',
    'marking score',
    ['is " + a * b', 'is " + (a + b)'],
    ['score * 20', 'score / 5 * 100'],
  ],
];

const OWN_HANGMAN: Edit[] = [
  ['Word: ', 'So far: '],
  ['Guess a letter: ', 'Letter? '],
  ['You already tried that.', 'That one is used up.'],
  ['Good guess!', 'Nice, it is in there.'],
  ['Wrong! Lives left: ', 'Nope. Tries remaining: '],
  ['You win! The word was ', 'Congratulations, you found '],
  ['You lose. The word was ', 'Game over, it was '],
];
const COSTLY_REPEAT: Edit = ['if (tried.contains(letter))', 'if (tried.contains(letter) && word.contains(letter))'];

const hangman: Variation[] = [
  ['its own words', 'wording', ...OWN_HANGMAN],
  ['dashes for the blanks', 'wording', ['"_"', '"-"'], ["'_'", "'-'"]],
  ['a repeated miss costs a life', 'guess', COSTLY_REPEAT],
  ['a repeated miss in its own words', 'wording guess', COSTLY_REPEAT, ...OWN_HANGMAN],
  ['a life too many', 'end', ['while (lives > 0', 'while (lives >= 0']],
  ['the last word is never picked', 'random', ['nextInt(WORDS.length)', 'nextInt(WORDS.length - 1)']],
];

const COUNTS_REFUSED: Edit = ['continue;', 'if (count > 0) count++; continue;'];
const WHOLE_AVERAGE: Edit = ['sum / count', '(double) ((int) sum / count)'];

const average: Variation[] = [
  [
    'its own words',
    'wording',
    ['Count: ', 'Scores read = '],
    ['Average: ', 'Mean = '],
    ['That is not a score.', 'Out of range!'],
  ],
  ['100 is refused', 'input', ['score > 100', 'score >= 100']],
  ['any negative stops it', 'input', ['score == -1', 'score < 0']],
  ['a refused score is counted', 'count', COUNTS_REFUSED],
  ['a wrong average and a wrong highest', 'average highest', WHOLE_AVERAGE, ['Math.max(highest, score)', 'score']],
  ['a wrong count and a wrong highest', 'count highest', COUNTS_REFUSED, ['Math.max(highest, score)', 'score']],
  ['no line for the highest', 'highest', ['System.out.printf("Highest: %.1f%n", highest);', '']],
];

const HOLE_CARD: Edit[] = [
  ['int bank = card();', ''],
  ['int second =', 'int bank = card(); int second ='],
];
const EARLY_CARD: Edit[] = [
  ['int next = card();', ''],
  ['System.out.print("Hit', 'int next = card(); System.out.print("Hit'],
];

const twentyOne: Variation[] = [
  ["the bank's card is drawn with the hand", '', ...HOLE_CARD],
  ['a card that is drawn before asking, and not always used', '', ...EARLY_CARD],
  ['early cards, and a tie wins', 'result', ...HOLE_CARD, ...EARLY_CARD, ['hand > bank', 'hand >= bank']],
  ['early cards in its own words', 'wording', ...HOLE_CARD, ['You hold', 'Dealt:'], ['The bank turns', 'Hole card:']],
  ['one card is shown and another counted', 'hand', ['hand += next', 'hand += card()']],
];

const snacks: Variation[] = [
  ['the stock never runs out', 'sale', ['stock--;', '']],
  ['credit is looked at before stock', 'sale', ['stock == 0', 'stock == 0 && credit >= 50']],
  ['any coin is taken', 'coins', ['coin % 5 == 0', 'true']],
];

const ITS_DIE_FIRST: Edit[] = [
  ['int its = die.nextInt(6) + 1;', ''],
  ['int yours =', 'int its = die.nextInt(6) + 1; int yours ='],
];
const OWN_DUEL: Edit[] = [
  ['You win the round.', 'Player won'],
  ['The computer wins the round.', 'CPU won'],
];

const duel: Variation[] = [
  ["the computer's die is drawn first", '', ...ITS_DIE_FIRST],
  ['other names for the seats', 'wording', ...OWN_DUEL],
  [
    'the lower die wins, in its own words',
    'wording round',
    ['yours > its', 'yours < its'],
    ['its > yours', 'its < yours'],
    ...OWN_DUEL,
  ],
  [
    'the computer comes first throughout, in its own words',
    'wording',
    ['You rolled ', 'CPU die: '],
    ['The computer rolled ', 'Player die: '],
    ['You win the round.', 'Computer won this one'],
    ['The computer wins the round.', 'You won this one'],
    ['You are the grand', 'Computer is the overall'],
    ['The computer is the grand', 'You are the overall'],
  ],
  ['no rounds are played when 0 is asked for', 'count', ['rounds < 1', 'rounds < 0']],
  [
    'a tie is also called a loss',
    'round',
    ['System.out.println("A tie.");', 'System.out.println("A tie.\\nThe computer wins the round.");'],
  ],
];

const ROW = 'a + " | " + b + " | " + c';
const OTHER_ORDER: Edit = ['"Cherries", "Oranges", "Plums", "Bells"', '"Bells", "Plums", "Cherries", "Oranges"'];

const reels: Variation[] = [
  ['the words in another order', '', OTHER_ORDER],
  ['brackets round the words', 'wording', [ROW, '"Spinning...\\n[" + a + "] [" + b + "] [" + c + "]"']],
  ['a line for each word', 'wording', OTHER_ORDER, [ROW, '"Reel 1: " + a + "\\nReel 2: " + b + "\\nReel 3: " + c']],
  ['the outer pair is missed', 'matches', OTHER_ORDER, [' || a.equals(c)', '']],
  ['one reel is shown twice', 'matches', [ROW, 'a + " | " + b + " | " + b']],
];

/** By the id of an example, or of a folder in fixtures/assignments. */
export const VARIATIONS: Record<string, Variation[]> = {
  'guessing-game': guessing,
  pig,
  craps,
  atm,
  marks,
  hands,
  noughts,
  triangle,
  quiz,
  sums,
  hangman,
  average,
  'twenty-one': twentyOne,
  snacks,
  duel,
  reels,
};
