interface SelectFieldProps<Value> {
  label: string;
  value: Value;
  choices: [value: Value, text: string][];
  onChange: (value: Value) => void;
}

/** A labelled drop-down list that gives back the chosen value with its type intact. */
export function SelectField<Value extends string | number>(props: SelectFieldProps<Value>) {
  function choose(index: number) {
    const choice = props.choices[index];
    if (choice) props.onChange(choice[0]);
  }

  return (
    <label class="field">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {props.choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
