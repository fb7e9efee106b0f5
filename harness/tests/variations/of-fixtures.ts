import type { Edit, Variation } from './variation';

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
const WAGE_LINES = 'Gross pay: $%.2f%nTax: $%.2f%nNet pay: $%.2f%n';

const wages: Variation[] = [
  [
    'a label that holds the word of another',
    'wording',
    [WAGE_LINES, 'Before taxes %,.2f%nWithheld %,.2f%nYours %,.2f%n'],
  ],
  [
    'three lines as one, rounded in its own way',
    'wording',
    [WAGE_LINES, 'You earn %s, pay %s in taxes and keep %s%n'],
    ['gross, tax, gross - tax', 'Math.rint(gross * 100) / 100, Math.rint(tax * 100) / 100, gross - tax'],
  ],
  [
    'one word for both refusals',
    'wording',
    ['Hours cannot be negative.\\nHours: ', 'Invalid! Once more:\\n'],
    ['Rate must be positive.\\nRate: ', 'Invalid! Give a wage above 0:\\n'],
  ],
  [
    'its own labels and no overtime',
    'wording gross',
    [WAGE_LINES, 'Earned %.2f%nWithheld %.2f%nYours %.2f%n'],
    ['* 0.5', '* 0'],
  ],
];

const coins: Variation[] = [
  [
    'coins named by their worth',
    'wording',
    ['Quarters:', '25c x'],
    ['Dimes:', '10c x'],
    ['Nickels:', '5c x'],
    ['Pennies:', '1c x'],
  ],
  ['lines for coins that are not needed', 'coins', ['(dimes > 0)', '(true)'], ['(pennies > 0)', '(true)']],
  [
    'a wrong number where the solution always has 1',
    'coins',
    ['"Nickels: " + nickels', '"Nickels: " + cents % 25 / 5'],
  ],
];

const NO_REFUSAL: Edit = ['taken < 1 || taken > 3 || taken > sticks', 'false'];

const sticks: Variation[] = [
  ['a narrow range and no refusal', 'random move', ['nextInt(6)', 'nextInt(5)'], NO_REFUSAL],
  ['a shifted range and no refusal', 'random move', ['+ 10', '+ 9'], NO_REFUSAL],
  ['a range that starts at 0', 'random', ['random.nextInt(6) + 10', 'random.nextInt(16)']],
  ['a fraction of a range that starts at 0', 'random', ['random.nextInt(6) + 10', '(int) (Math.random() * 16)']],
];

const ONE_LABEL: Edit[] = ['The sum is', 'The difference is', 'The product is'].map((label) => [label, 'Result:']);

const calculator: Variation[] = [
  ['one label for every result', 'wording', ...ONE_LABEL],
  ['one label, and a wrong result', 'wording results', ...ONE_LABEL, ['a - b', 'b - a']],
];

export const OF_FIXTURES: Record<string, Variation[]> = {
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
  wages,
  coins,
  sticks,
  calculator,
};
