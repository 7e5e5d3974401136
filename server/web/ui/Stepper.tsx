import { t } from "../text";
import { IconButton } from "./Icon";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  change(value: number): void;
  /** Gets the typed number, in place of `change`, when Enter is pressed. */
  enter?(value: number): void;
}

/** A whole number. One typed outside the range is passed on, for the server to say why not. */
export function Stepper({ label, value, min, max, change, enter }: StepperProps) {
  const typed = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const number = input.valueAsNumber;
    input.value = `${value}`;
    if (Number.isInteger(number) && number !== value) change(number);
  };
  const pressed = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const number = event.currentTarget.valueAsNumber;
    if (event.key !== "Enter" || !enter || !Number.isInteger(number)) return;
    event.preventDefault();
    enter(number);
  };
  return (
    <span class="stepper">
      <IconButton
        icon="minus"
        label={`${label}: ${t.common.less}`}
        disabled={value <= min}
        onClick={() => change(Math.min(max, value - 1))}
      />
      {/* Keyed and uncontrolled, so that a redraw does not wipe out half a typed number. */}
      <input
        key={value}
        type="number"
        aria-label={label}
        defaultValue={value}
        onChange={typed}
        onKeyDown={pressed}
      />
      <IconButton
        icon="plus"
        label={`${label}: ${t.common.more}`}
        disabled={value >= max}
        onClick={() => change(Math.max(min, value + 1))}
      />
    </span>
  );
}
