/** Returns a quoted argument of the CMake language. The items of a list stay apart. */
export function quote(value: string | readonly string[]): string {
  const text = typeof value === 'string' ? value : value.join(';');
  return `"${text.replace(/["$\\]/g, '\\$&')}"`;
}
