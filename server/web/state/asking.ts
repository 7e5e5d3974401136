/** The questions of a command, a menu entry or a secret choice, answered one after another. */
import type { Action, Answer, Handle, Question } from "../protocol";
import { knownLook } from "./looks";
import { choiceTitle, ownedTitle, seatName } from "./names";
import { canAct, pieceOf, type Table, zoneOf } from "./table";

/** An action that still lacks some answers. */
export interface Asking {
  title: string;
  action: Action;
  questions: Question[];
  answers: Answer[];
  confirm?: string;
  /** The candidates are shown as a list, though they could be pointed at. */
  listed?: boolean;
  /** All are asked at once, in this many columns. */
  form?: number;
}

export const LONGEST_ANSWER = 240;

/** The id of a question whose answer is sent by itself, as `answer`. */
export const LONE = "";

export const isSecret = ({ action }: Asking) => action.action === "choose";

export function isUnanswerable({ options, pieces, min = 0, max = min }: Question): boolean {
  return (options ?? pieces)?.length === 0 || max < min;
}

/** Whether it is answered by pointing at something on the table or in the hand. */
export function isPointed(question: Question): boolean {
  return ["piece", "region", "place"].includes(question.type) && !isUnanswerable(question);
}

/** One that has no answer comes first, so that nobody answers the others in vain. */
export function questionOf(asking: Asking | undefined): Question | undefined {
  return asking?.questions.find(isUnanswerable) ?? asking?.questions[asking.answers.length];
}

/** The secret choice that is put to this viewer. */
export function secretAsking(table: Table): Asking | undefined {
  const { choice, question } = table.view;
  if (!choice || !question || !canAct(table)) return undefined;
  const action = { action: "choose", cancel: true } as const;
  return { title: choiceTitle(table, choice.id), action, questions: [question], answers: [] };
}

/** What a player began to answer, as long as the table still asks it. */
export function stillAsked(table: Table, begun: Asking | undefined): Asking | undefined {
  if (!begun || !canAct(table)) return undefined;
  if (!isSecret(begun)) return begun;
  const asked = secretAsking(table);
  return asked?.title === begun.title ? { ...asked, listed: begun.listed } : undefined;
}

function withAnswers(action: Action, questions: Question[], answers: Answer[]): Action {
  const [answer = ""] = answers;
  if (action.action === "choose") return { action: "choose", answer };
  if (action.action === "batch") {
    const actions = action.actions.map((each) => withAnswers(each, questions, answers));
    return { ...action, actions } as Action;
  }
  if (questions[0]?.id === LONE) return { ...action, answer } as Action;
  const named = questions.map(({ id }, index) => [id, answers[index]]);
  return { ...action, answers: Object.fromEntries(named) } as Action;
}

/** The next question, or after the last the whole action. */
export function answered(asking: Asking, answer: Answer): { asking: Asking } | { action: Action } {
  const { action, questions } = asking;
  const answers = [...asking.answers, answer];
  return answers.length < questions.length
    ? { asking: { ...asking, answers, listed: false } }
    : { action: withAnswers(action, questions, answers) };
}

export function candidatePieces(asking: Asking | undefined): Handle[] {
  return questionOf(asking)?.pieces ?? [];
}

export function answerTitle(table: Table, { type, options }: Question, answer: Answer): string {
  const piece = type === "piece" && pieceOf(table, Number(answer));
  if (piece) return [knownLook(table, piece).title, piece.place].filter(Boolean).join(" · ");
  const zone = type === "zone" && zoneOf(table, `${answer}`);
  if (zone) return ownedTitle(table, zone);
  if (type === "seat") return seatName(table, `${answer}`);
  return options?.find(({ id }) => id === answer)?.title ?? `${answer}`;
}
