import { cursorOf, type Data, DataObject, isValue, type List, textOf } from '../../../src/parity/readers/data-tree.js';
import { Malformed } from '../../../src/parity/readers/malformed.js';

/** With ordinary objects, to compare against a literal. */
export function plain(data: Data) {
  if (data instanceof DataObject)
    return Object.fromEntries(data.names.map((name, at) => [name, plain(data.values[at])]));
  return isValue(data) ? textOf(data) : itemsOf(data).map(({ item }) => plain(item));
}

export function itemsOf(list: List) {
  const cursor = cursorOf(list);
  return Array.from({ length: list.length }, () => ({ item: cursor.next(), line: cursor.line }));
}

export const linesOf = (list: List) => itemsOf(list).map(({ line }) => line);

/** "line: message" of the fault that `read` finds. Any other error is thrown on. */
export function errorOf(read: () => unknown) {
  try {
    read();
    return 'no fault';
  } catch (error) {
    if (error instanceof Malformed) return `${error.line}: ${error.message}`;
    throw error;
  }
}
