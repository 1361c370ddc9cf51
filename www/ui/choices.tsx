interface SegmentedControlProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** A row of buttons, of which one is selected. */
export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedControlProps<Value>) {
  if (options.length < 2) return null;
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <button type="button" key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Checkbox(props: { label: string; isChecked: boolean; onChange(isChecked: boolean): void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.isChecked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
