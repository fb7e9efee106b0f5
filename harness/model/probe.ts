import type { Dice } from './candidate';
import type { Ending } from './transcript';

/** The type of every JavaScript parameter, field and result. */
export const ANY_TYPE = 'any';
/** Longer strings are cut to this, plus one character that shows it. */
export const TEXT_LIMIT = 2000;

export interface MethodShape {
  name: string;
  /** Java's binary names, such as `int` and `java.lang.String`. */
  params: string[];
  returns: string;
  isStatic: boolean;
  isPublic: boolean;
  /** Whether another class of the submission calls it. */
  isCalled: boolean;
}

export interface FieldShape {
  name: string;
  type: string;
  isStatic: boolean;
  isPublic: boolean;
}

/** A class with what it inherits from the submission's other classes. */
export interface ClassShape {
  type: string;
  name: string;
  fields: FieldShape[];
  /** Parameter lists. Absent in JavaScript, where a constructor takes any arguments. */
  constructors?: string[][];
  methods: MethodShape[];
  /** As written in source, less packages: `Comparable<GamePiece>`. */
  interfaces: string[];
  /** The members of an enum, or of the object that stands for one. */
  constants?: string[];
}

export type Value =
  | null
  | boolean
  | number
  | string
  | { kind: 'constant'; type: string; name: string }
  /** `slot` is the earlier step that gave this very object. */
  | { kind: 'object'; type: string; slot?: number }
  | { kind: 'random' };

/** The result of an earlier step. */
export interface Slot {
  kind: 'slot';
  slot: number;
}

/** A Java primitive, exactly: `text` is what its `toString` gives. */
export interface Literal {
  kind: 'literal';
  type: 'int' | 'long' | 'double' | 'float' | 'char' | 'boolean' | 'short' | 'byte';
  text: string;
}

/** Plain strings are interned, as literals are. A `fresh` one is a new object, as typed input is. */
export type Operand = Value | Slot | Literal | ListOperand | { kind: 'fresh'; text: string };

/** Becomes whichever of an array, a List and a Set the Java parameter is. */
export interface ListOperand {
  kind: 'list';
  items: Operand[];
}

export type Item = Value | Item[];

export interface Step {
  /** `tally` repeats a call and counts the values that its result and the target's fields take. */
  op: 'new' | 'call' | 'get' | 'set' | 'inspect' | 'tally' | 'describe' | 'hold' | 'reload' | 'skip';
  type: string;
  /** Null for a constructor or a static member. */
  target: Operand;
  name: string;
  params: string[];
  args: Operand[];
  times: number;
}

export interface Tally {
  /** A field path such as `gesture.value`, starting with RESULT when it is in what the call returned. */
  path: string;
  /** Each value seen, and how often. Empty for a path with too many values to count. */
  counts: { value: Value; count: number }[];
  /** How often the value differed from the one before. */
  changes: number;
}

export const RESULT = '()';

export interface Observation {
  value?: Value;
  /** What `toString` gives for a Java long, float or double, which `value` cannot hold exactly. */
  digits?: string;
  /** The result is a Java char, not a string. */
  isChar?: boolean;
  /** The first hundred items of a result that is a Java array, or one of the JDK's collections. */
  items?: Item[];
  /** What the step printed, if anything, cut as a string is. */
  printed?: string;
  /** By path, as in a Tally. Array items are `NAMES.0`, `NAMES.1`. */
  fields?: Record<string, Value>;
  tallies?: Tally[];
  shapes?: ClassShape[];
  /** Why this step, or one that it depends on, gave nothing. */
  trouble?: Ending;
  /** The trouble is another step's: this one was not run, or was run on what that one failed to give. */
  untried?: true;
}

/** Calls to make, in order, on a freshly loaded copy of the submission's classes. */
export class Script {
  readonly steps: Step[] = [];

  /** With `dice`, the script draws as a game does. */
  constructor(readonly dice?: Partial<Dice>) {}

  create(owner: ClassShape, params: string[], args: Operand[]): Slot {
    return this.add({ op: 'new', type: owner.type, params, args });
  }

  call(owner: ClassShape, target: Operand, method: MethodShape, args: Operand[] = []): Slot {
    return this.add({ op: 'call', type: owner.type, target, name: method.name, params: method.params, args });
  }

  tally(owner: ClassShape, target: Operand, method: MethodShape, args: Operand[], times: number): Slot {
    return this.add({ op: 'tally', type: owner.type, target, name: method.name, params: method.params, args, times });
  }

  get(owner: ClassShape, target: Operand, field: string): Slot {
    return this.add({ op: 'get', type: owner.type, target, name: field });
  }

  set(owner: ClassShape, target: Operand, field: string, value: Operand): Slot {
    return this.add({ op: 'set', type: owner.type, target, name: field, args: [value] });
  }

  /** Reads every field, the static ones too. With a null target, reads those alone. */
  inspect(owner: ClassShape, target: Operand): Slot {
    return this.add({ op: 'inspect', type: owner.type, target });
  }

  /** Gives the operand back as a Java `type`: a new array that later steps can share, or a slot's value as it is now. */
  hold(type: string, operand: Operand): Slot {
    return this.add({ op: 'hold', type, params: [type], args: [operand] });
  }

  /** Loads the Java classes anew, so that static fields start again. Objects made before it are of no use after. */
  reload(): Slot {
    return this.add({ op: 'reload', type: '' });
  }

  /** Asks a JavaScript module for the shapes of its classes. */
  describe(module: string): Slot {
    return this.add({ op: 'describe', type: module });
  }

  private add(step: Pick<Step, 'op' | 'type'> & Partial<Step>): Slot {
    const { op, type, target = null, name = '', params = [], args = [], times = 1 } = step;
    const count = this.steps.push({ op, type, target, name, params, args, times });
    return { kind: 'slot', slot: count - 1 };
  }
}

export type Observations = (slot: Slot) => Observation;

/** What some steps of a script will have shown, once it is run. Several can so share one run. */
export type Planned<Findings> = (seen: Observations) => Findings;
