import { demangle } from '../binary/demangle.js';

const MAX_LISTED = 10;
const MAX_SHOWN_LENGTH = 300;
const MAX_SEARCHED_LENGTH = 4000;
/** Matches a type in namespace sycl, or a type that is local to a function there. */
const IN_RUNTIME = /^_ZTSZ*N[KVRO]*4sycl/;

/** Returns a kernel's name as the source spells it. */
export function sourceName(mangled: string): string {
  return demangle(mangled).replaceAll('sycl::_V1::', 'sycl::');
}

/** The runtime's headers add kernels of their own, such as the range-rounding kernel of each `parallel_for`. */
export function isRuntimeKernel(mangled: string): boolean {
  return IN_RUNTIME.test(mangled);
}

/** The runtime adds a copy of a `parallel_for` that rounds its range up. */
export function isRangeRounding(mangled: string): boolean {
  return /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/.test(mangled);
}

/** Whether the kernel is in a static function or an unnamed namespace. Other sources can then reuse its name. */
export function isLocalToSource(mangled: string): boolean {
  if (mangled.includes('_GLOBAL__N_')) return true;
  // An `L` before a function's name, after those of its namespaces, says that it is static.
  return [...mangled.slice(0, MAX_SEARCHED_LENGTH).matchAll(/Z(?:N(?:S\w{0,2}_)?)?(?=[L\d])/g)].some((scope) => {
    let rest = mangled.slice(scope.index + scope[0].length, MAX_SEARCHED_LENGTH);
    for (let length; scope[0] !== 'Z' && (length = /^\d+/.exec(rest)?.[0]);)
      rest = rest.slice(length.length + Number(length));
    return /^L\d/.test(rest);
  });
}

/** A reduction has no kernel of its own. Its name, or else its lambda, is a template argument of the runtime's. */
export function reductionName(mangled: string): string | undefined {
  if (!isRuntimeKernel(mangled) || !mangled.includes('eduction')) return undefined;
  const name = sourceName(mangled);
  const argumentsOf = (template: RegExp): string[] | undefined => {
    const found = template.exec(name);
    return found ? splitOutsideBrackets(name.slice(found.index + found[0].length), ', ') : undefined;
  };
  return (
    argumentsOf(/^sycl::detail::reduction::\w+Krn</)?.[0] ??
    argumentsOf(/::reduction_parallel_for</)?.at(-1) ??
    argumentsOf(/^sycl::detail::NDRangeReduction<[^>]*>::run</)?.findLast((it) => !it.startsWith('sycl::'))
  )?.trim();
}

/** Returns the scopes and the name of the function that holds an unnamed kernel, or no items for a named kernel. */
export function functionOfLambda(name: string): string[] {
  const scopes = splitOutsideBrackets(name, '::');
  if (!scopes.at(-1)?.startsWith('{lambda')) return [];
  const lambda = scopes.findIndex((scope) => scope.startsWith('{lambda'));
  return scopes.slice(0, lambda).map((scope) => /^\w*/.exec(scope)?.[0] ?? '');
}

/** Splits C++ text, but not inside template arguments or parameter lists. Stops at an unmatched closing bracket. */
export function splitOutsideBrackets(text: string, separator: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let at = 0;
  let depth = 0;
  for (; at < text.length; at++) {
    if ('<([{'.includes(text.charAt(at))) depth++;
    else if ('>)]}'.includes(text.charAt(at)) && --depth < 0) break;
    else if (depth === 0 && at >= start && text.startsWith(separator, at)) {
      pieces.push(text.slice(start, at));
      start = at + separator.length;
    }
  }
  return [...pieces, text.slice(start, at)];
}

/** A long name loses its middle, since its end tells lambdas apart. */
export function shorten(name: string, maxLength = MAX_SHOWN_LENGTH): string {
  const end = Math.floor(maxLength / 3);
  return name.length > maxLength ? `${name.slice(0, maxLength - end - 1)}…${name.slice(-end)}` : name;
}

/** A kernel is named by its mangled name, its source name or its function's name. Leading scopes are optional. */
export function spellingsOf(kernel: string): Set<string> {
  const name = normalizeName(reductionName(kernel) ?? sourceName(kernel));
  const tails = [splitOutsideBrackets(name, '::'), functionOfLambda(name)].flatMap((scopes) =>
    scopes.map((_, first) => scopes.slice(first).join('::')),
  );
  return new Set([kernel, name, ...tails]);
}

export function normalizeName(name: string): string {
  return name.replace(/^(class|struct) |^::|_V1::|\s/g, '');
}

/** Returns a problem's `subjects`. A pattern in `allow` can name a kernel as `require` does, or name its file. */
export function namesForAllow(kernels: Iterable<string>, ...files: string[]): string[][] {
  return Array.from(kernels, (kernel) => [sourceName(kernel), ...spellingsOf(kernel), ...files]);
}

/** Formats kernels as the indented lines of a message, with the user's own kernels first. */
export function listKernels(mangled: Iterable<string>, remarks?: ReadonlyMap<string, string>): string {
  const all = [...mangled].sort();
  const ordered = [...all.filter((name) => !isRuntimeKernel(name)), ...all.filter(isRuntimeKernel)];
  const lines = ordered
    .slice(0, MAX_LISTED)
    .map((name) => [shorten(sourceName(name)), remarks?.get(name)].filter(Boolean).join(': '));
  if (all.length > MAX_LISTED) lines.push(`and ${all.length - MAX_LISTED} more`);
  return lines.map((line) => `  ${line}`).join('\n');
}
