/** The entries that answer questions and secret choices. */
import type { Answer } from "../protocol";
import { aimedAt, withFields } from "../state/aiming";
import {
  type Asking,
  answered,
  candidatePieces,
  isPointed,
  questionOf,
  secretAsking,
} from "../state/asking";
import type { Point } from "../state/camera";
import type { Placed, Table } from "../state/table";
import { t } from "../text";
import { type Entry, offered } from "./entry";

export function answerEntry(asking: Asking, answer: Answer): Entry {
  const next = answered(asking, answer);
  const { title: label, confirm } = asking;
  return "action" in next
    ? { label, ...next, confirm, hold: { asking: undefined, spread: undefined } }
    : { label, hold: next };
}

export function formEntry(asking: Asking, answers: Record<string, Answer>): Entry {
  const { title: label, action, confirm } = asking;
  return { label, action: withFields(action, { answers }), confirm, hold: { asking: undefined } };
}

/** The entry as chosen from a menu that was opened at a point of the table. */
export function chosenAt(entry: Entry, at: Point | undefined): Entry {
  if ("action" in entry) return { ...entry, action: aimedAt(entry.action, at) };
  const asking = "hold" in entry ? entry.hold.asking : undefined;
  return asking
    ? { ...entry, hold: { asking: { ...asking, action: aimedAt(asking.action, at) } } }
    : entry;
}

const withdrawal = (): Entry => ({
  label: t.menu.unchoose,
  action: { action: "choose", cancel: true },
});

/** What a card in the hand offers while a secret choice asks for one. */
export function cardChoiceEntry(table: Table, { handle, chosen }: Placed): Entry | undefined {
  if (!candidatePieces(secretAsking(table)).includes(handle)) return undefined;
  return chosen
    ? { ...withdrawal(), leads: true }
    : { label: t.asking.chooseCard, action: { action: "choose", piece: handle }, leads: true };
}

/** The buttons beside the prompt while a secret choice is open. */
export function choiceEntries(table: Table): Entry[] {
  const asking = secretAsking(table);
  const question = questionOf(asking);
  if (!asking || !question) return [];
  const hold = { asking: { ...asking, listed: true } };
  const hasAnswered = question.answer !== undefined;
  const label = hasAnswered ? t.asking.change : t.asking.choose;
  const isChangedByPointing = hasAnswered && isPointed(question) && question.type === "piece";
  return offered(hasAnswered && withdrawal(), !isChangedByPointing && { label, hold });
}

/** The same while a command waits for something to be pointed at. */
export function pointingEntries(asking: Asking): Entry[] {
  return [
    { label: t.asking.list, hold: { asking: { ...asking, listed: true } } },
    { label: t.common.cancel, hold: { asking: undefined } },
  ];
}
