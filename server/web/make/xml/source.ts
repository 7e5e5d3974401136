/** An XML file as its author wrote it, with the place of every element and attribute in the text. */
import { type SyntaxNode, type Tree, TreeFragment } from "@lezer/common";
import { parser } from "@lezer/xml";

export interface Change {
  from: number;
  to: number;
  insert: string;
}

export interface Attribute {
  value: string;
  from: number;
  /** Where its opening quote is. */
  quote: number;
  to: number;
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const LAST_CHARACTER = 0x10ffff;

function unescaped(text: string): string {
  return text.replace(/&(#x?)?(\w+);/g, (whole, mark: string | undefined, name: string) => {
    if (!mark) return ENTITIES[name] ?? whole;
    const code = Number.parseInt(name, mark === "#x" ? 16 : 10);
    return code <= LAST_CHARACTER ? String.fromCodePoint(code) : whole;
  });
}

/** Its parts are found when they are first asked for, so an edit costs little in a large file. */
export class Element {
  private knownChildren?: Element[];
  private knownAttributes?: Map<string, Attribute>;
  /** The opening tag, which may be the only one. */
  readonly tag: SyntaxNode;
  readonly name: string;

  constructor(
    readonly source: Source,
    private readonly node: SyntaxNode,
    readonly parent?: Element,
    readonly index = 0,
  ) {
    this.tag = node.firstChild ?? node;
    this.name = source.textOf(this.tag.getChild("TagName"));
  }

  get from(): number {
    return this.node.from;
  }

  get to(): number {
    return this.node.to;
  }

  /** Where its closing tag begins, if it has one. */
  get closing(): number | undefined {
    return this.tag.name === "OpenTag" ? this.node.lastChild?.from : undefined;
  }

  get xml(): string {
    return this.source.textOf(this.node);
  }

  /** The words between its tags. */
  get text(): string {
    const inner = this.source.text.slice(this.tag.to, this.closing ?? this.tag.to);
    const parts = inner.replace(/<!--.*?-->/gs, "").split(/<!\[CDATA\[(.*?)]]>/s);
    return parts.map((part, index) => (index % 2 ? part : unescaped(part))).join("");
  }

  get path(): number[] {
    return this.parent ? [...this.parent.path, this.index] : [];
  }

  get attributes(): Map<string, Attribute> {
    this.knownAttributes ??= new Map(
      this.tag.getChildren("Attribute").map((node) => {
        const quoted = node.getChild("AttributeValue");
        const value = unescaped(
          this.source
            .textOf(quoted)
            .slice(1, -1)
            .replace(/\r\n|[\t\r\n]/g, " "),
        );
        const name = this.source.textOf(node.getChild("AttributeName"));
        return [name, { value, from: node.from, quote: quoted?.from ?? node.to, to: node.to }];
      }),
    );
    return this.knownAttributes;
  }

  get children(): Element[] {
    this.knownChildren ??= this.node
      .getChildren("Element")
      .map((node, index) => new Element(this.source, node, this, index));
    return this.knownChildren;
  }

  get(name: string): string | undefined {
    return this.attributes.get(name)?.value;
  }

  /** Undefined unless the attribute is a plain number. */
  number(name: string): number | undefined {
    const value = this.get(name)?.trim();
    return value && Number.isFinite(Number(value)) ? Number(value) : undefined;
  }

  words(name: string): string[] {
    return this.get(name)?.split(" ").filter(Boolean) ?? [];
  }

  is(flag: string): boolean {
    return ["true", "1"].includes(this.get(flag) ?? "");
  }

  all(...names: string[]): Element[] {
    return this.children.filter(({ name }) => names.includes(name));
  }

  first(name: string, id?: string): Element | undefined {
    return this.children.find(
      (child) => child.name === name && (id === undefined || child.get("id") === id),
    );
  }

  *descendants(): Generator<Element> {
    for (const child of this.children) {
      yield child;
      yield* child.descendants();
    }
  }
}

/** The least change that makes one text of another. */
export function difference(before: string, after: string): Change {
  let [from, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (from + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from, to: before.length - end, insert: after.slice(from, after.length - end) };
}

export class Source {
  private readonly tree: Tree;
  readonly root: Element | undefined;

  constructor(
    readonly text: string,
    fragments?: readonly TreeFragment[],
    private isKnownSound?: boolean,
  ) {
    this.tree = parser.parse(text, fragments);
    const top = this.tree.topNode.getChild("Element");
    this.root = top ? new Element(this, top) : undefined;
  }

  textOf(node: { from: number; to: number } | null): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  /** Whether its tags match, so that it can be edited by its elements. */
  get isSound(): boolean {
    if (this.isKnownSound === undefined) {
      const cursor = this.tree.cursor();
      let isSound = this.root !== undefined;
      while (isSound && cursor.next())
        isSound = !cursor.type.isError && !/^(Missing|Mismatched)/.test(cursor.name);
      this.isKnownSound = isSound;
    }
    return this.isKnownSound;
  }

  get newline(): string {
    return this.text[this.text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
  }

  at(path: readonly number[]): Element | undefined {
    return path.reduce((element, index) => element?.children[index], this.root);
  }

  lineOf(position: number): number {
    let line = 1;
    for (let at = this.text.indexOf("\n"); at >= 0 && at < position; line++)
      at = this.text.indexOf("\n", at + 1);
    return line;
  }

  /** Makes changes that do not overlap, each of which keeps the tags matched. */
  edited(changes: Change[]): Source {
    return changes.length > 0 ? this.changed(changes, this.isSound || undefined) : this;
  }

  retyped(text: string): Source {
    return this.changed([difference(this.text, text)]);
  }

  private changed(changes: Change[], isSound?: boolean): Source {
    let [text, done] = ["", 0];
    const ranges = [...changes]
      .sort((a, b) => a.from - b.from || a.to - b.to)
      .flatMap(({ from, to, insert }) => {
        if (from < done) return []; // It lies in what another has replaced.
        text += this.text.slice(done, from) + insert;
        done = to;
        return { fromA: from, toA: to, fromB: text.length - insert.length, toB: text.length };
      });
    const fragments = TreeFragment.applyChanges(TreeFragment.addTree(this.tree), ranges);
    return new Source(text + this.text.slice(done), fragments, isSound);
  }
}
