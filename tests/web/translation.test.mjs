import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { translator, translatePage, languageAmong } = await load("text/module");
const { translated } = await load("state/translation");
const { listOf, readList } = await load("state/card-lists");

const translate = translator({
  Red: "Rosso",
  Help: "Aiuto",
  "The Hills": "Le colline",
  "{@seat} takes {@region}.": "{@region}: conquista di {@seat}.",
  "{@seat} takes {n} cards.": "{@seat} prende {n} carte.",
  "Use {{braces}.": "Usa le {{graffe}.",
  "Move one piece, then draw.": "Muovi un pezzo, poi pesca.",
  "- Draw": "- Pesca",
});

test("a sentence is found by the words around its gaps, which are translated and reordered", () => {
  assert.equal(translate("Red takes The Hills."), "Le colline: conquista di Rosso.");
  assert.equal(translate("Red takes 3 cards."), "Rosso prende 3 carte.");
  assert.equal(translate("Use {braces}."), "Usa le {graffe}.");
  assert.equal(translate("Red takes"), "Red takes");
  assert.equal(translate("constructor"), "constructor");
});

test("a page is translated by paragraphs and items", () => {
  assert.equal(
    translatePage("# Rules\n\nMove one piece,\nthen draw.\n\n- Draw\n- Pass\n", translate),
    "# Rules\n\nMuovi un pezzo, poi pesca.\n\n- Pesca\n- Pass\n",
  );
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
