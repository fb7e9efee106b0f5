import { ANY_TYPE, type ClassShape, type MethodShape } from '../../harness/model/probe';

function simple(type: string): string {
  return type.replace(/^.*[.$]/, '');
}

/** Whether a method is the one that the config names, as `name`, `name(int)` or `void name(int points)`. */
export function hasSignature(method: MethodShape, signature: string): boolean {
  const [head = '', list] = signature.split(/[()]/);
  const [name, returns] = head.trim().split(/ +/).reverse();
  if (method.name !== name) return false;
  if (method.returns === ANY_TYPE) return true;
  const params = list?.split(',').flatMap((param) => param.trim().split(/ +/)[0] || []);
  const returnsMatch = !returns || /^(public|static)$/.test(returns) || simple(returns) === simple(method.returns);
  return returnsMatch && (!params || params.map(simple).join() === method.params.map(simple).join());
}

/** The method that the handout names, or else the likeliest stand-in, so that a wrong name is paid for only once. */
export function methodFor(shape: ClassShape, name: string, alike: RegExp): MethodShape | undefined {
  const byArity = shape.methods.toSorted((a, b) => a.params.length - b.params.length);
  return byArity.find((method) => method.name === name) ?? byArity.find((method) => alike.test(method.name));
}

/** Those of the highest merit. */
export function best<T>(items: T[], merit: (item: T) => number): T[] {
  const top = Math.max(...items.map(merit));
  return items.filter((item) => merit(item) === top);
}

export function signatureOf({ name, params }: MethodShape): string {
  return `${name}(${params.map((type) => (type === ANY_TYPE ? '…' : simple(type))).join(', ')})`;
}
