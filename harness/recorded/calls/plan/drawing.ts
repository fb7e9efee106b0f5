import { seededRandom } from '../../../system/seeded';
import { type Case, isCensus, LITERAL, type Member, type Readers } from '../cases';
import { charLiteral, holdsFractions, NAMED_NUMBERS, numberIn, numberLiteral, widthOf } from '../java-text';
import { orderOf } from '../kinds';
import type { Listing } from './listing';
import { drawConstant, drawNumber, oneOf } from './numbers';
import { caseOf, copyOf, type Recipe, textsIn } from './recipes';
import type { Choice } from './syntax';

const LONGEST_REPEAT = 12;
const MOST_MORE_ITEMS = 6;
const FILLS = [2, 2, 3, 3, 3, 4];

/** What a case holds so far. */
interface Scene {
  objects: Recipe[];
  texts: string[];
  /** The chance that an argument is one of `objects` again. */
  reuse: number;
  takesConstants?: boolean;
  /** Every call is made on the first object. */
  keepsTarget?: boolean;
}

/** Draws cases at random, the same ones every time. */
export class Drawing {
  /** The objects that the solution is known to make, by class, shortest first. */
  readonly made = new Map<string, Recipe[]>();
  /** Attempts to make an object that the solution refuses. */
  readonly refused = new Map<string, Recipe[]>();
  readonly listMembers = new Map<string, Member>();
  private readonly random = seededRandom(1);

  constructor(
    readonly readers: Readers,
    private readonly constants: number[],
  ) {}

  single(listing: Listing): Case {
    return caseOf([this.call(listing, { objects: [], texts: [], reuse: 0.1 })], this.readers);
  }

  /** A call beside other objects of its class, which it must leave alone, and which a static method may count. */
  withBystanders(listing: Listing): Case {
    const { isMaker, returns, owner } = listing.member;
    const scene: Scene = { objects: [], texts: [], reuse: 0 };
    const type = isMaker ? returns : owner;
    const call = this.call(listing, scene);
    const counts = isCensus(listing.member);
    const count = this.made.has(type) ? oneOf(counts ? [1, 2, 3] : [1], this.random) : 0;
    const bystanders = Array.from({ length: count }, () => this.object(type, scene));
    const refused = (counts && this.random() < 0.5 && this.refused.get(type)?.slice(0, 20)) || [];
    if (refused.length > 0) bystanders.push(copyOf(oneOf(refused, this.random)));
    return caseOf([call], this.readers, bystanders);
  }

  /** A method without arguments is cheap enough to try on each object that was made. */
  onEveryObject({ member, args }: Listing): Case[] {
    const objects = member.isStatic || args.length > 0 ? [] : (this.made.get(member.owner) ?? []);
    return objects.map((object) => caseOf([{ member, target: copyOf(object), args: [] }], this.readers));
  }

  /** A call whose numbers all come from the solution's code, as in the 28th of month 2 of a year that 100 divides. */
  ofConstants(listing: Listing): Case {
    return caseOf([this.call(listing, { objects: [], texts: [], reuse: 0, takesConstants: true })], this.readers);
  }

  /** Making an object that differs in one argument from one that was made, so that pairs agree in some fields. */
  neighbour(listing: Listing): Case {
    const known = this.made.get(listing.member.returns)?.filter(({ member }) => member === listing.member) ?? [];
    if (known.length === 0) return this.single(listing);
    const model = copyOf(oneOf(known, this.random));
    const drawn = this.call(listing, { objects: [], texts: textsIn(model), reuse: 0 });
    const changed = Math.floor(this.random() * drawn.args.length);
    const args = drawn.args.map((arg, index) => (index === changed ? arg : (model.args[index] ?? arg)));
    return caseOf([{ member: listing.member, args }], this.readers);
  }

  /** A few calls on the same objects, or one call again and again. */
  sequence(listings: Listing[]): Case {
    const scene: Scene = { objects: [], texts: [], reuse: 0.6 };
    const isRepeat = this.random() < 0.15;
    const length = 2 + Math.floor(this.random() ** 2 * (isRepeat ? LONGEST_REPEAT - 1 : 5));
    const calls: Recipe[] = [];
    while (calls.length < length) {
      const [first] = calls;
      const call = isRepeat && first ? { ...first } : this.call(oneOf(listings, this.random), scene);
      if (this.made.has(call.member.returns)) scene.objects.push(call);
      calls.push(call);
    }
    return caseOf(calls, this.readers);
  }

  /** One object is given several things, as a container is, and then a call or two work on what it holds. */
  filling(filler: Listing, listings: Listing[]): Case {
    const scene: Scene = { objects: [], texts: [], reuse: 0, keepsTarget: true };
    const fills = Array<Listing>(oneOf(FILLS, this.random)).fill(filler);
    const uses = Array.from({ length: oneOf([1, 1, 2], this.random) }, () => oneOf(listings, this.random));
    const calls = [...fills, ...uses].map((listing) => this.call(listing, scene));
    return caseOf(calls, this.readers);
  }

  private call({ member, args, types }: Listing, scene: Scene): Recipe {
    const [first] = scene.objects;
    const isOnFirst = first?.member.returns === member.owner && (scene.keepsTarget || this.random() < 0.7);
    const drawTarget = (): Recipe => (isOnFirst ? first : this.object(member.owner, scene));
    const target = member.isStatic ? undefined : drawTarget();
    const drawn = args.map((choices, index): string | Recipe => {
      const objects = choices.filter(({ kind }) => kind === 'class');
      const choice = oneOf(objects.length > 0 && this.random() < 0.6 ? objects : choices, this.random);
      const param = member.params[index] ?? '';
      if (choice.kind === 'class') return this.object(choice.type, scene);
      const text = this.literal(choice, param, scene);
      if (choice.kind === 'list') return { member: this.listMember(param, types[index] ?? ''), args: [text] };
      if (!text.startsWith('"') || this.random() < 0.7) return text;
      // Text that looks like the object is the hardest to tell from it, and equal text need not be the same String.
      const lookalike = param === 'Object' && target?.shows?.findLast((shown) => shown.startsWith('"'));
      return lookalike || `new String(${text})`;
    });
    return { member, target, args: drawn };
  }

  private literal(choice: Choice, param: string, scene: Scene): string {
    if (choice.kind === 'list') {
      const more = choice.isOpen ? Math.floor(this.random() * MOST_MORE_ITEMS) : 0;
      const slots = [...choice.items, ...Array<Choice[]>(more).fill(choice.items.at(-1) ?? [])];
      const items = slots.map((it) => this.literal(oneOf(it, this.random), param.replace('[]', ''), scene));
      return `{${items.join(', ')}}`;
    }
    if (choice.kind === 'class') return 'null';
    const type = widthOf(param) < 0 ? choice.type : param;
    if (choice.kind === 'literal') {
      return widthOf(type) < 0 || choice.text in NAMED_NUMBERS ? choice.text : numberLiteral(choice.text, type);
    }
    const nearby = scene.texts.flatMap((text) => numberIn(text) ?? []);
    const range = { ...choice, isWhole: !holdsFractions(choice.type) };
    const constant = scene.takesConstants ? drawConstant(range, this.constants, this.random) : undefined;
    const value = constant ?? drawNumber(range, this.constants, nearby, this.random);
    scene.texts.push(String(value));
    return choice.type === 'char' ? charLiteral(String.fromCharCode(value)) : numberLiteral(String(value), type);
  }

  /** A second object of a class is as likely to stand in one order to the first as in any other. */
  private object(type: string, scene: Scene): Recipe {
    const present = scene.objects.filter(({ member }) => member.returns === type);
    if (present.length > 0 && this.random() < scene.reuse) return oneOf(present, this.random);
    const first = present[0] && textsIn(present[0]);
    const byOrder = new Map<string, Recipe[]>();
    for (const recipe of this.made.get(type) ?? []) {
      const order = first ? orderOf(first, textsIn(recipe)) : '';
      if (!byOrder.get(order)?.push(recipe)) byOrder.set(order, [recipe]);
    }
    const group = oneOf([...byOrder.values()], this.random);
    const object = copyOf(group[Math.floor(this.random() ** 2.5 * group.length)] as Recipe);
    scene.objects.push(object);
    scene.texts.push(...(object.shows?.length ? object.shows : []), ...textsIn(object));
    return object;
  }

  private listMember(returns: string, type: string): Member {
    const member = this.listMembers.get(type) ?? {
      owner: returns,
      name: LITERAL,
      params: [type],
      returns,
      isStatic: true,
    };
    this.listMembers.set(type, member);
    return member;
  }
}
