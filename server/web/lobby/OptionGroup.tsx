import type { Option, OptionValues } from "../protocol";
import { currentValue, withDependants } from "../state/options";
import { t } from "../text";
import { Stepper } from "../ui/Stepper";

interface RowProps {
  option: Option;
  value: string | number;
  change(value: string | number): void;
}

function Row({ option, value, change }: RowProps) {
  const { title, values, min = 0, max = 0 } = option;
  const help = values?.find(({ id }) => `${id}` === `${value}`)?.help ?? option.help;
  return (
    <li class={option.shown_if && "dependant"}>
      <span>{title}</span>
      {values ? (
        <select
          aria-label={title}
          value={`${value}`}
          onChange={({ currentTarget }) => change(values[currentTarget.selectedIndex]?.id ?? value)}
        >
          {values.map((choice) => (
            <option key={choice.id} value={`${choice.id}`}>
              {choice.title}
            </option>
          ))}
        </select>
      ) : (
        <Stepper label={title} value={Number(value)} min={min} max={max} change={change} />
      )}
      {help && <p class="note">{help}</p>}
    </li>
  );
}

interface OptionGroupProps {
  title: string;
  options: Option[];
  chosen: OptionValues;
  choose(values: OptionValues): void;
}

/** Options that most tables leave alone: folded away, and one line each. */
export function OptionGroup({ title, options, chosen, choose }: OptionGroupProps) {
  const changed = options.filter(
    (option) => !option.shown_if && currentValue(option, chosen) !== option.default,
  );
  return (
    <details class="option-group">
      <summary>
        {title}
        {changed.length > 0 && <span class="tag">{t.lobby.changed(changed.length)}</span>}
      </summary>
      <ul>
        {withDependants(options).map((option) => (
          <Row
            key={option.id}
            option={option}
            value={currentValue(option, chosen)}
            change={(value) => choose({ ...chosen, [option.id]: value })}
          />
        ))}
      </ul>
    </details>
  );
}
