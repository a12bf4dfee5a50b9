/** Orders dotted versions by their numbers; a missing part counts as 0. */
export function compareVersions(left: string, right: string): number {
  const a = numbersOf(left);
  const b = numbersOf(right);
  for (let part = 0; part < Math.max(a.length, b.length); part++) {
    const difference = (a[part] ?? 0) - (b[part] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Whether `version` is `wanted` or a release of it: 2025.3.2 is within 2025.3. */
export function isWithin(version: string, wanted: string): boolean {
  const numbers = numbersOf(version);
  return numbersOf(wanted).every((number, part) => number === (numbers[part] ?? 0));
}

function numbersOf(version: string): number[] {
  return version.split('.').map((part) => Number.parseInt(part, 10) || 0);
}
