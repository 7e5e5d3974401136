import { useState } from "preact/hooks";
import { formEntry } from "../../menus/asking";
import type { Question } from "../../protocol";
import { type Asking, LONGEST_ANSWER } from "../../state/asking";
import { t } from "../../text";
import { AskForm } from "../../ui/Ask";
import { usePlay } from "../context";

interface FieldProps {
  question: Question;
  /** For one without a title. */
  name: string;
  value: string;
  change(value: string): void;
}

function Field({ question: { title, type, options, min, max }, name, value, change }: FieldProps) {
  const common = { value, "aria-label": title ? undefined : name };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class="field">
      {title}
      {options ? (
        <select {...common} onChange={(event) => change(event.currentTarget.value)}>
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.title}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          type={type === "number" ? "number" : "text"}
          min={min}
          max={max}
          maxLength={LONGEST_ANSWER}
          autocomplete="off"
          onInput={(event) => change(event.currentTarget.value)}
        />
      )}
    </label>
  );
}

const firstAnswer = ({ default: offered, options, min, optional }: Question) =>
  `${offered ?? (optional ? "" : (options?.[0]?.id ?? min ?? ""))}`;

/** All the questions at once, in rows. */
export function FormSheet({ asking, columns }: { asking: Asking; columns: number }) {
  const { desk, perform } = usePlay();
  const { title, questions } = asking;
  const [values, setValues] = useState(() => questions.map(firstAnswer));
  const send = () => {
    const given = questions.flatMap((question, index) => {
      const value = values[index] ?? "";
      return question.optional && value === firstAnswer(question)
        ? []
        : [[question.id, value] as const];
    });
    perform(formEntry(asking, Object.fromEntries(given)));
  };
  return (
    <AskForm
      title={title}
      submit={t.maps.answer}
      send={send}
      close={() => desk.hold({ asking: undefined })}
    >
      <div class="form-fields" style={{ "--columns": columns }}>
        {questions.map((question, index) => (
          <Field
            key={question.id}
            question={question}
            name={t.asking.cell(Math.floor(index / columns) + 1, (index % columns) + 1)}
            value={values[index] ?? ""}
            change={(value) =>
              setValues((old) => old.map((each, at) => (at === index ? value : each)))
            }
          />
        ))}
      </div>
    </AskForm>
  );
}
