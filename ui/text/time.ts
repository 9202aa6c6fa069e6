const pad = (value: number, digits = 2) => String(value).padStart(digits, '0');

/** HH:MM:SS, rounded down. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return `${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}:${pad(seconds % 60)}`;
}

/** Seconds to the thousandth, as speed players write times. */
export function exactSeconds(ms: number): string {
  return `${Math.floor(ms / 1000)}.${pad(ms % 1000, 3)}`;
}
