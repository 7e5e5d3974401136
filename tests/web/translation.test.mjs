import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";
import { modtoolMessages, serverSentences } from "./support/sentences.mjs";

const page = await load(
  "text/module",
  "text/sentences",
  "text/index",
  "state/translation",
  "make/text/mistakes",
  "text/it/modtool",
);
const { translator, translatePage, languageAmong, translated, translatedView } = page;
const { listOf, readList } = await load("state/card-lists");

const translate = translator({
  Red: "Rosso",
  Help: "Aiuto",
  "The Hills": "Le colline",
  "{@seat} takes {@region}.": "{@region}: conquista di {@seat}.",
  "{@seat} takes {n} cards.": "{@seat} prende {n} carte.",
  "Use {{braces}.": "Usa le {{graffe}.",
  "Move one piece, then draw.": "Muovi un pezzo, poi pesca.",
  Draw: "Pesca",
  "{a} of {b}": "{a} di {b}",
  "Card {number}": "Carta {number}",
  "You typed {=word}.": "Hai scritto {=word}.",
});

test("a sentence is found by the words around its gaps, which are translated and reordered", () => {
  assert.equal(translate("Red takes The Hills."), "Le colline: conquista di Rosso.");
  assert.equal(translate("Red takes 3 cards."), "Rosso prende 3 carte.");
  assert.equal(translate("Use {braces}."), "Usa le {graffe}.");
  assert.equal(translate("Red takes"), "Red takes");
  assert.equal(translate("constructor"), "constructor");
});

test("a few words, or the gap for a number, do not claim a text that the module never had", () => {
  assert.equal(translate("Red of The Hills"), "Rosso di Le colline");
  assert.equal(translate("King of Spain"), "King of Spain");
  assert.equal(translate("Card 12"), "Carta 12");
  assert.equal(translate("Card shark"), "Card shark");
  assert.equal(
    translate("Red takes 3 cards. Use {braces}."),
    "Rosso prende 3 carte. Usa le {graffe}.",
  );
});

test("a player's name stays as it is, whatever words it has", () => {
  assert.equal(translate("Red takes 3 cards.", ["Red"]), "Red prende 3 carte.");
  assert.equal(translate("Red", ["Red"]), "Rosso");
  assert.equal(
    translate("Al takes Red takes Help.", ["Al takes Red"]),
    "Aiuto: conquista di Al takes Red.",
  );
  assert.equal(translate("You typed Red."), "Hai scritto Red.");
  const view = { seats: {}, log: [{ say: "join", text: "Red" }], outcome: "Red takes Help." };
  assert.equal(translatedView(view, translate).outcome, "Aiuto: conquista di Red.");
});

test("a number chooses among the plural forms of the language", () => {
  const forms = ["{who}: {n} punkt", "{who}: {n} punkty", "{who}: {n} punktów"];
  const polish = translator({ "{who} has one point": forms, "{who} has {n} points": forms }, "pl");
  assert.deepEqual(
    ["one point", "2 points", "5 points", "12 points", "22 points"].map((n) =>
      polish(`7 has ${n}`, ["7"]),
    ),
    ["7: 1 punkt", "7: 2 punkty", "7: 5 punktów", "7: 12 punktów", "7: 22 punkty"],
  );
  const french = translator({ "Score: {points}": ["{points} point", "{points} points"] }, "fr");
  assert.deepEqual([french("Score: 0"), french("Score: 2")], ["0 point", "2 points"]);
});

test("sentences that fit a text in countless ways do not hold up the page", () => {
  const templates = ["{a} {b} {c} {d} {e} {f}", "{a}{b}{c}o{d}{e}"];
  const greedy = translator(Object.fromEntries(templates.map((each) => [each, each])));
  const text = "so ".repeat(400);
  assert.equal(greedy(text), text);
});

test("a page is translated by headings, paragraphs, items and cells, but not its code", () => {
  const lines = (...all) => all.join("\n");
  assert.equal(
    translatePage(
      lines("# Help", "Move one piece,\r", "then draw.", "", "1. Draw", "   - Red", "- Pass", "") +
        lines("| Red | 2 |", "|:-:|", "```", "", "Draw", "```", "Draw"),
      translate,
    ),
    lines("# Aiuto", "Muovi un pezzo, poi pesca.", "", "1. Pesca", "   - Rosso", "- Pass", "") +
      lines("| Rosso | 2 |", "| :-: |", "```", "", "Draw", "```", "Pesca"),
  );
});

function assertGapsAgree(translations) {
  for (const [format, translation] of Object.entries(translations)) {
    const gaps = format.replaceAll("%%", "").match(/%/g) ?? [];
    const used = [...translation.matchAll(/\{=?(\d)\}/g)].map(([, place]) => Number(place));
    assert.deepEqual(
      used.sort(),
      gaps.map((_, index) => index + 1),
      format,
    );
  }
}

test("every language has each of the server's sentences, with its gaps", () => {
  for (const [language, { words }] of Object.entries(page.LANGUAGES).slice(1)) {
    const lacking = serverSentences().filter((sentence) => !words.server[sentence]);
    assert.deepEqual(lacking, [], `add these to server/web/text/${language}/server.ts`);
    assertGapsAgree(words.server);
  }
});

test("each of modtool's messages has its Italian, with its gaps, and each Italian its message", () => {
  const { modtool, libraries } = page;
  const { messages, strings } = modtoolMessages();
  const { server } = page.LANGUAGES.it.words;
  const lacking = [...messages].filter((message) => !modtool[message] && !server[message]);
  assert.deepEqual(lacking, [], "add these to server/web/text/it/modtool.ts");
  const unused = Object.keys(modtool).filter((each) => !strings.has(each) && !libraries[each]);
  assert.deepEqual(unused, [], "the sources no longer have these");
  assertGapsAgree(modtool);
});

function modtoolInItalian() {
  page.speak("it");
  const italian = page.translatorWith(page.fromFormats(page.modtool));
  page.speak("en");
  return italian;
}

test("each of modtool's messages is told from the others, and an author's words stay in it", () => {
  const italian = modtoolInItalian();
  for (const [format, translation] of Object.entries(page.modtool)) {
    // "card" has a translation, as it must have where a message itself says it.
    const [english, own] = [[], []];
    const text = format.replace(/%[.*\dlz]*[sdufg]/g, (gap, at) => {
      const isKept = /.s$/.test(gap.slice(1)) || translation.includes(`{=${own.length + 1}}`);
      assert.ok(isKept || !/["'<]/.test(format[at - 1] ?? "") || !gap.endsWith("s"), format);
      english.push(gap.endsWith("s") ? "card" : "7");
      own.push(gap.endsWith("s") && !isKept ? "la carta" : english.at(-1));
      return english.at(-1);
    });
    assert.equal(
      italian(text),
      translation.replace(/\{=?(\d)\}/g, (_, place) => own[place - 1]),
    );
  }
});

test("a message within another is translated, and so is each line of a refusal", () => {
  const italian = modtoolInItalian();
  assert.equal(
    italian('in "count(hand deck)": a comma or a closing bracket is missing before "deck)"'),
    "in «count(hand deck)»: manca una virgola o una parentesi chiusa prima di «deck)»",
  );
  assert.equal(
    italian(
      'the game "deck" cannot begin: The module\'s <link> in line 9 works only on a deck or a pile.',
    ),
    "il gioco «deck» non può iniziare: Errore del modulo, in <link> alla riga 9: funziona solo su un mazzo o una pila.",
  );
  const lines = [
    'my cards.csv:3: this needs whole numbers in the property "value"; "card" has "a value"',
    "game.vmod: this cannot be imported: it is encrypted; unpack it, and import the folder",
    "rules.lua:2: unexpected symbol near ';'",
  ];
  assert.deepEqual(page.translateRefusal(lines.join("\n"), italian).split("\n"), [
    "my cards.csv:3: qui la proprietà «value» deve contenere numeri interi; «card» ha «a value»",
    "game.vmod: non si può importare: è cifrato; estrailo, e importa la cartella",
    lines[2],
  ]);
});

test("a refusal is read in the page's language, with the module's titles and the user's words", () => {
  page.speak("it");
  const italian = page.translatorWith({ Stock: "Mazzo" }, "it");
  page.speak("en");
  assert.equal(italian('"Stock" is empty.'), "In «Mazzo» non c'è niente.");
  assert.equal(italian('"Stock" is not a legal move.'), "«Stock» non è una mossa valida.");
  assert.equal(italian("Player 2 resigned."), "Partita abbandonata da Giocatore 2.");
  assert.equal(italian("Player deck"), "Player deck");
});

test("titles are translated, and ids and the players' words are not", () => {
  const piece = { id: "Red", look: [{ text: "Red" }] };
  const view = {
    pieces: { 1: piece },
    seats: { a: { name: "Red" } },
    notes: { 1: { title: "Red", text: "Red" } },
    buttons: [
      { kind: "chart", target: "Help/Red" },
      { kind: "key", target: "Red" },
    ],
  };
  const copy = translated(view, translate);
  assert.deepEqual(copy, {
    ...view,
    pieces: { 1: { id: "Red", look: [{ text: "Rosso" }] } },
    buttons: [{ kind: "chart", target: "Aiuto/Rosso" }, view.buttons[1]],
  });
  assert.equal(translated({ ...view, pieces: { 1: piece } }, translate).pieces[1], copy.pieces[1]);
});

test("a module's language is the reader's first, and English needs no translation", () => {
  assert.equal(languageAmong(["es", "pt_BR", "pt"], ["pt-BR", "es"]), "pt_BR");
  assert.equal(languageAmong(["es", "pt_BR"], ["de", "pt-PT"]), "pt_BR");
  assert.equal(languageAmong(["es"], ["en-GB", "es"]), undefined);
});

test("a list of cards is read back, by id or title, however it was saved", () => {
  const catalogue = {
    pieces: {
      a: { kind: "card", title: "Ambush" },
      b: { kind: "card", title: "Blitz" },
      cube: { kind: "token", title: "Cube" },
    },
  };
  assert.deepEqual(readList(catalogue, listOf(catalogue, ["b", "a", "b"])), {
    ids: ["b", "a", "b"],
  });
  assert.deepEqual(readList(catalogue, "\ufeffAMBUSH \r\n\r\nb\r\n"), { ids: ["a", "b"] });
  assert.deepEqual(readList(catalogue, "a\n\nCube"), { line: 3, name: "Cube" });
});
