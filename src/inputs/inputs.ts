import { splitArguments } from '../core/arguments.js';
import { messageOf, UsageError } from '../core/errors.js';
import { parseBoolean, splitLines } from '../core/text.js';
import { resolveUserPath } from '../system/files.js';
import { type InputDeclaration, manifestOf, type Manifests } from './manifest.js';

const MILLISECONDS_IN: Readonly<Record<string, number>> = { '': 1000, ms: 1, s: 1000, m: 60e3, min: 60e3, h: 3600e3 };

/** An action's inputs. They are checked as they are read, since the runner enforces nothing. */
export class Inputs {
  private readonly declared: Readonly<Record<string, InputDeclaration>>;

  constructor(
    action: string,
    private readonly given: Readonly<Record<string, string>>,
    private readonly manifests: Manifests,
    private readonly workspace: string,
  ) {
    this.declared = manifestOf(action, manifests).inputs;
    for (const [name, { required }] of Object.entries(this.declared)) if (required) this.text(name);
  }

  /** Passes the same values to another action, whose defaults fill the rest. */
  forAction(action: string, overrides: Readonly<Record<string, string>> = {}): Inputs {
    const values = Object.keys(this.declared).map((name) => [name, this.optional(name) ?? ''] as const);
    return new Inputs(action, { ...Object.fromEntries(values), ...overrides }, this.manifests, this.workspace);
  }

  has(name: string): boolean {
    return name in this.declared;
  }

  /** An empty value means the default: that is what an unset `${{ matrix.x }}` gives. */
  optional(name: string): string | undefined {
    return this.given[name]?.trim() || this.defaultOf(name) || undefined;
  }

  text(name: string): string {
    const value = this.optional(name);
    if (value !== undefined) return value;
    throw new UsageError(`The input "${name}" is required. ${this.declared[name]?.description ?? ''}`);
  }

  boolean(name: string): boolean {
    const value = parseBoolean(this.text(name));
    if (value === undefined) throw this.invalid(name, 'true or false');
    return value;
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const chosen = choices.find((choice) => choice === this.text(name).toLowerCase());
    if (chosen === undefined) throw this.invalid(name, `one of ${choices.join(', ')}`);
    return chosen;
  }

  /** Returns undefined for `auto`. */
  booleanOrAuto(name: string): boolean | undefined {
    const value = parseBoolean(this.text(name));
    if (value === undefined && this.text(name).toLowerCase() !== 'auto')
      throw this.invalid(name, 'auto, true or false');
    return value;
  }

  integer(name: string, min = 0): number {
    const text = this.text(name);
    if (/^\d{1,15}$/.test(text) && Number(text) >= min) return Number(text);
    throw this.invalid(name, `a whole number, ${min} or more`);
  }

  number(name: string): number {
    const text = this.text(name);
    if (/^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text))) return Number(text);
    throw this.invalid(name, 'a number, 0 or more, such as 1.5 or 1e-6');
  }

  /** The sign may be left out. */
  percentage(name: string): number {
    const [, amount] = /^(\d{1,9}(?:\.\d+)?) ?%?$/.exec(this.text(name)) ?? [];
    if (amount !== undefined) return Number(amount);
    throw this.invalid(name, 'a percentage such as 10 or 2.5%');
  }

  /** Returns milliseconds. A bare number is seconds, as in Meson. */
  duration(name: string): number {
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]{0,3})$/.exec(this.text(name).toLowerCase()) ?? [];
    const milliseconds = Number(amount) * (MILLISECONDS_IN[unit] ?? NaN);
    if (milliseconds > 0) return milliseconds;
    throw this.invalid(name, 'a duration such as 90s, 30m or 2h');
  }

  /** Returns an absolute path. A relative one starts at the workspace. */
  path(name: string): string {
    return resolveUserPath(this.text(name), this.workspace);
  }

  /** Reads an input that has no default: `inputs.ifGiven('count', 'integer')`. */
  ifGiven<Kind extends 'integer' | 'number' | 'percentage' | 'duration' | 'path'>(
    name: string,
    kind: Kind,
  ): ReturnType<Inputs[Kind]> | undefined {
    return this.optional(name) === undefined ? undefined : (this[kind](name) as ReturnType<Inputs[Kind]>);
  }

  /** Reads one item from each line. */
  lines(name: string): string[] {
    return splitLines(this.optional(name) ?? '')
      .map((line) => line.trim())
      .filter((line) => line !== '');
  }

  /** Reads items from lines or between commas. They may contain spaces, as "Arc B580" does. */
  words(name: string): string[] {
    const words = this.lines(name).flatMap((line) => line.split(',').map((word) => word.trim()));
    return [...new Set(words.filter((word) => word !== ''))];
  }

  /** Reads a command line, or part of one. */
  arguments(name: string): string[] {
    const text = this.optional(name) ?? '';
    try {
      return splitArguments(text);
    } catch (error) {
      throw new UsageError(`In the input "${name}", ${messageOf(error)}: ${text}`);
    }
  }

  /** The error for a value that is not what `expected` describes. */
  invalid(name: string, expected: string): UsageError {
    return new UsageError(`The input "${name}" must be ${expected}, but is "${this.optional(name) ?? ''}".`);
  }

  /** The error for an input that contains something forbidden. `what` may end with the reason. */
  mustNotContain(name: string, what: string): UsageError {
    return new UsageError(`The input "${name}" must not contain ${what}. It is "${this.optional(name) ?? ''}".`);
  }

  private defaultOf(name: string): string | undefined {
    if (!this.has(name)) throw new Error(`The input "${name}" is not declared in action.yml`);
    return this.declared[name]?.default;
  }
}
