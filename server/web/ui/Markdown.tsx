import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { inOwnLanguage, translatePage } from "../text/module";

/** Turns a path in the page into an address on this server. */
type Resolve = (path: string) => string;

const ENTITY = /&(?:#\d+|#x[\da-f]+|\w+);/gi;

function decode(text: string): string {
  const parse = (entity: string) => new DOMParser().parseFromString(entity, "text/html");
  return text.replace(ENTITY, (entity) => parse(entity).body.textContent || " ");
}

function tableOf({ header, rows }: Tokens.Table, resolve: Resolve) {
  const row = (tag: "th" | "td", cells: Tokens.TableCell[]) =>
    h("tr", null, ...cells.map((cell) => h(tag, null, all(cell.tokens, resolve))));
  return (
    <table>
      <thead>{row("th", header)}</thead>
      <tbody>{rows.map((cells) => row("td", cells))}</tbody>
    </table>
  );
}

function one(token: MarkedToken, resolve: Resolve): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? all(token.tokens, resolve) : undefined;
  switch (token.type) {
    case "heading":
      return h(`h${Math.min(6, token.depth + 2)}`, null, inner);
    case "paragraph":
      return <p>{inner}</p>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
    case "br":
    case "hr":
      return h(token.type, null, inner);
    case "list":
      return h(token.ordered ? "ol" : "ul", null, all(token.items, resolve));
    case "list_item":
      return <li>{inner}</li>;
    case "table":
      return tableOf(token, resolve);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      if (!/^https?:\/\//i.test(token.href)) return inner;
      return h("a", { href: token.href, target: "_blank", rel: "noreferrer" }, inner);
    case "image":
      if (/^(\/|[a-z][\w+.-]*:)|\.\./i.test(token.href)) return token.text;
      return <img src={resolve(token.href)} alt={token.text} />;
    case "text":
    case "escape":
      return inner ?? decode(token.text);
    case "html":
      return token.raw;
    default:
      return null;
  }
}

function all(tokens: Token[], resolve: Resolve): ComponentChildren {
  return tokens.map((token) => one(token as MarkedToken, resolve));
}

/** Modules come from strangers: HTML stays text, and pictures come only from the module. */
export function Markdown({ text, resolve }: { text: string; resolve: Resolve }) {
  return <div class="prose">{all(lexer(translatePage(text, inOwnLanguage)), resolve)}</div>;
}
