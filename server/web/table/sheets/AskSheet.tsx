import { useState } from "preact/hooks";
import { answerEntry } from "../../menus/asking";
import type { Answer, Question } from "../../protocol";
import {
  type Asking,
  answerTitle,
  isPointed,
  isSecret,
  isUnanswerable,
  LONGEST_ANSWER,
  questionOf,
} from "../../state/asking";
import { clamp } from "../../state/camera";
import { readingLook } from "../../state/looks";
import { pieceOf } from "../../state/table";
import { t } from "../../text";
import { Ask, AskForm } from "../../ui/Ask";
import { Dialog } from "../../ui/Dialog";
import { classes } from "../../ui/hooks";
import { SeatMark } from "../../ui/SeatMark";
import { Stepper } from "../../ui/Stepper";
import { usePlay } from "../context";
import { Face } from "../Face";
import { FormSheet } from "./FormSheet";

/** A wider range is no limit that is worth telling. */
const WIDEST_RANGE = 9999;

interface QuestionProps {
  title: string;
  note?: string;
  submit: string;
  question: Question;
  answer(value: Answer): void;
  close(): void;
}

const firstAnswer = (question: Question) => question.answer ?? question.default;

/** The question's title, unless the dialog's heading has said it. */
const ownTitle = ({ title }: Question, heading: string) => (title === heading ? undefined : title);

function NumberQuestion({ question, answer, ...form }: QuestionProps) {
  const { min = 0, max = min, title: label = form.title } = question;
  const [value, setValue] = useState(clamp(Number(firstAnswer(question)) || 0, min, max));
  const change = (to: number) => setValue(clamp(to, min, max));
  const enter = (typed: number) => answer(clamp(typed, min, max));
  return (
    <AskForm {...form} send={() => answer(value)}>
      <div class="number-question">
        <p>
          <strong>{ownTitle(question, form.title) ?? t.asking.answer}</strong>
          {max - min <= WIDEST_RANGE && <small class="note">{t.asking.range(min, max)}</small>}
        </p>
        <Stepper {...{ label, value, min, max, change, enter }} />
      </div>
    </AskForm>
  );
}

function ListQuestion({ title, note, question, answer, close }: QuestionProps) {
  const { table } = usePlay();
  const { type, options, pieces } = question;
  const candidates: Answer[] = options?.map(({ id }) => id) ?? pieces ?? [];
  return (
    <Dialog title={title} close={close}>
      {note && <p class="note">{note}</p>}
      {ownTitle(question, title) && <p>{question.title}</p>}
      {isUnanswerable(question) && <p class="refusal">{t.asking.nothing}</p>}
      <div class="choices candidates">
        {candidates.map((candidate) => {
          const piece = pieces && pieceOf(table, Number(candidate));
          const seat = type === "seat" ? `${candidate}` : piece?.owner;
          return (
            <button
              key={candidate}
              type="button"
              class={classes("button", candidate === firstAnswer(question) && "chosen")}
              onClick={() => answer(candidate)}
            >
              {piece && (
                <span class="thumb">
                  <Face look={readingLook(table, piece)} />
                </span>
              )}
              <SeatMark seats={table.layout.seats} seat={seat} />
              {answerTitle(table, question, candidate)}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** The question at hand, unless it is answered by pointing at the table. */
export function AskSheet({ asking }: { asking: Asking }) {
  const { table, desk, perform } = usePlay();
  const { title, questions, answers, listed } = asking;
  const question = questionOf(asking);
  if (asking.form) return <FormSheet asking={asking} columns={asking.form} />;
  if (!question || (isPointed(question) && !listed)) return null;
  const goesOn = isPointed(question) && !isSecret(asking);
  const given = questions.slice(0, answers.length).map((earlier, index) => {
    return `${earlier.title ?? ""} ${answerTitle(table, earlier, answers[index] ?? "")}`.trim();
  });
  const props = {
    title,
    question,
    note: isSecret(asking) ? t.asking.secret : given.join(" · "),
    submit: answers.length + 1 < questions.length ? t.asking.next : t.maps.answer,
    answer: (value: Answer) => perform(answerEntry(asking, value)),
    close: () => desk.hold({ asking: goesOn ? { ...asking, listed: false } : undefined }),
  };
  const key = answers.length;
  if (question.options || question.pieces || isUnanswerable(question)) {
    return <ListQuestion key={key} {...props} />;
  }
  if (question.type === "number") return <NumberQuestion key={key} {...props} />;
  const label = ownTitle(question, title) ?? t.asking.answer;
  const field = { label, first: `${firstAnswer(question) ?? ""}` };
  return <Ask key={key} {...props} {...field} longest={LONGEST_ANSWER} />;
}
