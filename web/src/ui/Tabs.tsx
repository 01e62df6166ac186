interface Props<T> {
  among: [T, string][];
  value?: T;
  onChange: (value: T) => void;
}

export function Tabs<T extends string>({ among, value, onChange }: Props<T>) {
  return (
    <div class="buttons tabs">
      {among.map(([id, name]) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}
