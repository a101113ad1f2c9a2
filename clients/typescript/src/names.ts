/** An enum's value as the docs write it: `nameOf(Refusal, Refusal.ON_COOLDOWN)` is "on_cooldown". */
export function nameOf(names: Record<number, string>, value: number): string {
  // A newer server may send a value that is not known here.
  return (names[value] ?? names[0]).toLowerCase();
}
