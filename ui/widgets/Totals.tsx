interface Total {
  name: string;
  label: string;
  value: string | number;
}

export function Totals({ totals }: { totals: Total[] }) {
  return (
    <dl class="totals">
      {totals.map(({ name, label, value }) => (
        <div key={name} class="card" data-total={name}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
