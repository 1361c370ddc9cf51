export interface LegendEntry {
  label: string;
  color: string;
  isFaded?: boolean;
}

export function Swatch({ color, isFaded }: Omit<LegendEntry, 'label'>) {
  return <span class={isFaded ? 'swatch faded' : 'swatch'} style={{ background: color }} />;
}

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map((entry) => (
        <li key={entry.label}>
          <Swatch {...entry} />
          {entry.label}
        </li>
      ))}
    </ul>
  );
}
