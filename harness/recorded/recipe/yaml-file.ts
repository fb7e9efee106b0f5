import { isCollection, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import type { core, ZodType } from 'zod';
import { readYamlText } from '../../grading/config/text-files';
import { messageOf, UsageError } from '../../model/errors';
import type { Refuse } from '../studio';

type Keys = Parameters<Refuse>[0];

/** A YAML file that knows the line of each key, for refusals. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document;

  /** `what` names the file in an error, as in "The config file". */
  constructor(
    readonly path: string,
    what: string,
  ) {
    this.document = parseDocument(readYamlText(path, what), { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) {
      const advice = 'Text that holds a colon, a comma or a brace needs quotes round it';
      throw new UsageError(`${path}, line ${this.lines.linePos(error.pos[0]).line}: ${error.message}. ${advice}.`);
    }
  }

  readonly refuse: Refuse = (keys, cause) => {
    const where = keys
      .filter((key) => typeof key === 'string')
      .join('.')
      .replace(/:$/, '');
    const sentence = /[.?!]$/.test(cause) ? cause : `${cause}.`;
    throw new UsageError(`${this.path}, line ${this.lineOf(keys)}: ${where && `${where}: `}${sentence}`);
  };

  /** Takes every value under a key as it was typed, so that `007`, `2.50` and `true` stay text. */
  keepAsText(key: string): void {
    const node = this.document.get(key, true);
    if (!isCollection(node)) return;
    visit(node, {
      Scalar(_, scalar) {
        if (scalar.source) scalar.value = scalar.source;
      },
    });
  }

  read<T>(schema: ZodType<T>): T {
    const parsed = schema.safeParse(this.contents());
    if (parsed.success) return parsed.data;
    const issue = parsed.error.issues[0] as core.$ZodIssue;
    const keys = issue.path as Keys;
    if (issue.code !== 'unrecognized_keys') return this.refuse(keys, issue.message);
    return this.refuse([...keys, ...issue.keys.slice(0, 1)], 'this is not a known key (see docs/authoring.md)');
  }

  private contents(): unknown {
    try {
      return this.document.toJS() ?? {};
    } catch (error) {
      throw new UsageError(`${this.path}: ${messageOf(error)}.`);
    }
  }

  /** The line of the last of these keys that the file has. */
  private lineOf(keys: Keys): number {
    let holder: unknown = this.document.contents;
    let found: Node | undefined;
    for (const key of keys) {
      const pair = isMap(holder) && holder.items.find((it) => isScalar(it.key) && String(it.key.value) === String(key));
      const named: unknown = pair ? pair.key : isSeq(holder) && holder.items[Number(key)];
      if (!isNode(named)) break;
      found = named;
      holder = pair ? pair.value : named;
    }
    return this.lines.linePos(found?.range?.[0] ?? 0).line;
  }
}
