// The sentences that the server's source can send to a page.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const SPEAKING =
  /^(engine\/(action|play|rules|view)|server\/(drafts|host|net|routes))\/|\/(refusals\.h|odds\.c)$/;
/** Only an author or a monitoring program reads these. */
const SILENT = /metrics|workshop|perft/;
const STRINGS = /\/\*.*?\*\/|'\\?.'|((?:"(?:[^"\\\n]|\\.)*"[\s\\]*)+)/gs;

const read = (path) => readFileSync(join(ROOT, path), "utf8");

function stringsIn(code) {
  return [...code.matchAll(STRINGS)]
    .flatMap(([, run]) =>
      run ? run.match(/"(?:[^"\\]|\\.)*"/g).reduce((all, part) => all + part.slice(1, -1), "") : [],
    )
    .map((text) => text.replace(/\\(["'\\])/g, "$1"));
}

function sourcesBelow(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesBelow(path) : /\.[ch]$/.test(path) ? path : [];
  });
}

const sources = ["engine", "server", "modtool"].flatMap(sourcesBelow);

const textsOf = (paths) => paths.map(read).flatMap(stringsIn);

/** One that names a field of the protocol, in quotes, answers a program's mistake. */
export function serverSentences() {
  const texts = textsOf(sources.filter((path) => SPEAKING.test(path) && !SILENT.test(path)));
  const isSentence = (text) => /^([A-Z]|"?%[.\d]*s"? ).* .*\.( %s)?$|^%s \w+\.$/.test(text);
  return [
    ...new Set(
      texts.filter(
        (text) => isSentence(text) && !/"[a-zA-Z][^"]*"/.test(text.replace(/"%[.\d]*s"/g, "")),
      ),
    ),
  ];
}

/** Every phrase in these is taken for a message to an author. */
const AUTHORS = [
  /^engine\/(read|syntax|rules|play)\//,
  /^engine\/base\/(archive|disk|po|report|xml)\.c/,
  /^engine\/(model\/(grid|steps)|odds\/(odds|trial)|action\/rehearsal|selftest\/option_trials)\.c/,
  /^modtool\/(check|cut|new)\/(?!language|new\.c)/,
  /^modtool\/(picture|translate\/scripts|import\/(folder|import|package))\.c/,
  /^server\/host\/modtool\.h/,
];
/** In these, only what is reported as an error. */
const REPORTING = [/^modtool\/(import|print|upgrade)\//, /^modtool\/(un)?pack\.c/];
const REPORTS = /\b(report_error|refuse|object_to)\(.*?\);\n/gs;
/** Of printing, the editor shows the warnings too. */
const PRINTING = [/^modtool\/print\//];
const WARNINGS = /\breport_warning\(.*?\);\n/gs;
/** Where single words say what kind of thing is missing. */
const LACKS =
  /\b(fault_unknown|object_to_unknown)\(.*?\);\n|\[(NAMES_\w+\] = |BUTTON_\w+\] = \{)".*?"/gs;
/** Calls whose words the editor never shows, and the attributes in the table of steps. */
const UNSHOWN =
  /\b(wrong_call|show_progress|fprintf|json_pack)\(.*?\)[;)]|^ {4}\{"[a-z-]+",.*?step_\w+\}/gms;
/** Markup, lines of a file, an expression, a media type, and plural rules with their languages. */
const NO_MESSAGE = /^<\S+[^>] [\w-]+=|^<\w+\/|^ |^\$ |\\n|^\{s|^text\/|^\d; plural|^(\w\w )+\w\w$/;

const NO_FONT =
  "no font here has these letters, so they print as boxes:%s. Install one that does, such as fonts-noto-core";

/** How messages are put together where a gap holds a part of their own words. */
const COMPOSED = {
  "%s: %s: there are more %ss; mend these first\\n": ["errors", "warnings"].map(
    (kind) => `there are more ${kind}; mend these first`,
  ),
  '%s%s%s names the %s "%.100s", which does not exist': ["<%s>", "this row"].map(
    (who) => `${who} names the %s "%.100s", which does not exist`,
  ),
  'there are two %s called "%s"': ["commands", "procedures"].map(
    (kind) => `there are two ${kind} called "%s"`,
  ),
  "%s takes %s%d value%s": ["", "at most ", "at least "].flatMap((bound) => [
    `%s takes ${bound}%d value`,
    `%s takes ${bound}%d values`,
  ]),
  '%d of %d texts %s no translation; the first is "%.60s", in %s': ["has", "have"].map(
    (verb) => `%d of %d texts ${verb} no translation; the first is "%.60s", in %s`,
  ),
  'the game "%s" fails with %s: %s': ["%s", "its default options"].map(
    (options) => `the game "%s" fails with ${options}: %s`,
  ),
  'names the %s "%.60s", which this table does not have':
    "choice phase piece place procedure region"
      .split(" ")
      .map((kind) => `names the ${kind} "%.60s", which this table does not have`),
  [NO_FONT]: [NO_FONT, NO_FONT.replace("%s", "%s and more")],
  "The rules failed: %s%s%s": ["The rules failed: %s", "%s.lua:%d: %s", "%s.lua: %s"],
};

/** Parts of those, and phrases that are no messages. */
const NOT_SHOWN = new Set([
  "this row",
  "its default options",
  "at most ",
  "at least ",
  "up, down",
  "on, off",
  "The rules failed: ",
  "Card {{number}}",
  "The next",
  "count(%s) = 0",
  "%s back",
  "%.*s name%s",
  "return %.*s",
  "Imported game",
  "# Import of ",
  "buildFile buildFile.xml",
  "spelling in %p",
  "Excessive depth",
  "Moves can be counted only in a game of alternating turns.",
]);

const MACRO = /^#define ([A-Z_]+)[\s\\]+("(?:[^"\\\n]|\\.)*")$/gm;

/** With each macro that stands for a string written out. */
function expanded(paths) {
  const codes = paths.map(read);
  const macros = new Map(
    codes.flatMap((code) => [...code.matchAll(MACRO)].map(([, name, text]) => [name, text])),
  );
  return codes.map((code, index) =>
    paths[index].endsWith(".h")
      ? code
      : code.replace(MACRO, "").replace(/\b[A-Z_]{4,}\b/g, (name) => macros.get(name) ?? name),
  );
}

/** The refusals and doubts of the reader of workbooks, with %s for what is in braces. */
function workbookMessages() {
  const calls = read("modtool/new/workbook.py").matchAll(
    /(?:raise Refusal|doubts\.append)\(((?:\s*f?(?:"[^"]*"|'[^']*'))+)/g,
  );
  return [...calls].map(([, run]) =>
    run
      .match(/"[^"]*"|'[^']*'/g)
      .map((part) => part.slice(1, -1).replace(/\{.*?\}/g, "%s"))
      .join(""),
  );
}

/** The messages that an author can meet in the editor; and all strings, of which they are some. */
export function modtoolMessages() {
  const codes = expanded(sources);
  const within = (paths) =>
    codes.filter((_, index) => paths.some((path) => path.test(sources[index])));
  const inCalls = (paths, calls) =>
    within(paths).flatMap((code) => (code.match(calls) ?? []).flatMap(stringsIn));
  const isPhrase = (text) => /[a-z]{2}/.test(text.replace(/%[.*\dlz]*\w/g, "")) && / /.test(text);
  const composed = (text) => COMPOSED[text] ?? text;
  const phrases = [
    ...within(AUTHORS).flatMap((code) => stringsIn(code.replace(UNSHOWN, ""))),
    ...inCalls(REPORTING, REPORTS),
    ...inCalls(PRINTING, WARNINGS),
  ]
    .flatMap(composed)
    .filter((text) => isPhrase(text) && !NO_MESSAGE.test(text) && !NOT_SHOWN.has(text));
  const nouns = inCalls(AUTHORS, LACKS).filter(
    (text) => /^[a-z ,]+$/.test(text) && !NOT_SHOWN.has(text),
  );
  const messages = [...phrases, ...nouns, ...workbookMessages()];
  return {
    messages: new Set(messages),
    strings: new Set([...codes.flatMap(stringsIn), ...messages]),
  };
}
