interface SelectProps<Value> {
  label: string;
  /** Each is a value and its label. */
  choices: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<const Value>({ label, choices, value, onChange }: SelectProps<Value>) {
  function choose(index: number) {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  }

  return (
    <label class="field">
      {label}
      <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([each, words]) => (
          <option key={each} value={String(each)} selected={each === value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
