import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, rpskit, scratch } from '../../tests/support';

const SOLUTION = `public class Ask {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        do {
            System.out.print("Side (left/right)? ");
            String side = in.next();
            if (side.equals("left") || side.equals("right")) System.out.println("You turn.");
            else System.out.println("There is no such side.");
            System.out.print("Again (y/n)? ");
        } while (in.next().equals("y"));
    }
}`;

test('a stray word is drafted only where the solution has a message for one', async () => {
  const folder = join(scratch(), 'ask');
  expect(await rpskit(['new', folder, '--from', folderOf({ 'Ask.java': SOLUTION })])).toMatchObject({ code: 0 });
  const draft = readFileSync(join(folder, 'assignment.yaml'), 'utf8');
  expect(draft).toContain('"Side (left/right)?": ["left", "right", "oops"]');
  expect(draft).toContain('"Again (y/n)?": ["y", "n"]');
});
