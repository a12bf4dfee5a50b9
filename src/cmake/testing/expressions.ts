// CMake's regular expressions.

/** In CMake's dialect a backslash only quotes, so `\d` is a "d"; braces are text, and a dot matches a line end. */
export function matchesExpression(expression: string, text: string): boolean {
  const translated = expression.replace(/\[\^?\]?[^\]]*\]|\\[^]|[{}]/g, (piece) => {
    if (piece.startsWith('[')) return `${piece.slice(0, -1).replace(/[\\\]]/g, '\\$&')}]`;
    return /\w/.test(piece) ? piece.slice(1) : `\\${piece.slice(-1)}`;
  });
  try {
    return new RegExp(translated, 's').test(text);
  } catch {
    return false;
  }
}

/** Splits `a|b` into `a` and `b`, and `^(a|b)$` into `^a$` and `^b$`. Any other expression is returned whole. */
export function branchesOf(expression: string): string[] {
  // Quoted characters and sets are hidden, so that their brackets and bars do not count.
  const bare = expression.replace(/\[\^?\]?[^\]]*\]|\\[^]/g, (piece) => '_'.repeat(piece.length));
  const group = /^[^()|]*\(([^()]*)\)(?![*+?])[^()|]*$/.exec(bare);
  const start = group ? bare.indexOf('(') + 1 : 0;
  const end = group ? bare.indexOf(')') : bare.length;
  const branches: string[] = [];
  for (let at = start, from = start, depth = 0; at <= end; at++) {
    if (at === end || (bare[at] === '|' && depth === 0)) {
      branches.push(expression.slice(0, start) + expression.slice(from, at) + expression.slice(end));
      from = at + 1;
    } else if (bare[at] === '(') depth++;
    else if (bare[at] === ')') depth--;
  }
  return branches;
}
