/** What a set-up step needs of the environment. Applying it twice is the same as applying it once. */
export interface EnvironmentChange {
  readonly set?: Readonly<Record<string, string>>;
  /** Folders that must lead a list such as PATH or LIB, in this order. */
  readonly prepend?: Readonly<Record<string, readonly string[]>>;
}

/** An immutable set of variables, with the platform's rules for letter case and lists. */
export class Environment {
  readonly delimiter: string;
  private readonly entries = new Map<string, readonly [name: string, value: string]>();

  constructor(
    variables: Readonly<Record<string, string | undefined>>,
    private readonly platform: NodeJS.Platform,
  ) {
    this.delimiter = platform === 'win32' ? ';' : ':';
    for (const [name, value] of Object.entries(variables)) {
      const key = this.fold(name);
      if (value === undefined) this.entries.delete(key);
      else this.entries.set(key, [this.entries.get(key)?.[0] ?? name, value]);
    }
  }

  get(name: string): string | undefined {
    return this.entries.get(this.fold(name))?.[1];
  }

  /** Returns the entries of a list such as PATH. */
  list(name: string): string[] {
    return (this.get(name) ?? '').split(this.delimiter).filter((entry) => entry !== '');
  }

  /** Returns a copy with these values; `undefined` removes a variable. */
  with(variables: Readonly<Record<string, string | undefined>>): Environment {
    return new Environment({ ...this.toObject(), ...variables }, this.platform);
  }

  apply(...changes: readonly EnvironmentChange[]): Environment {
    return changes.reduce<Environment>((env, { set = {}, prepend = {} }) => {
      const base = env.with(set);
      const lists = Object.entries(prepend).map(([name, leading]) => {
        return [name, this.distinctFolders([...leading, ...base.list(name)]).join(this.delimiter)] as const;
      });
      return base.with(Object.fromEntries(lists));
    }, this);
  }

  /** Returns the variables that the changes would alter, with their new values. */
  alteredBy(...changes: readonly EnvironmentChange[]): Record<string, string> {
    const after = Object.entries(this.apply(...changes).toObject());
    // A list that only lost repeats is not worth exporting.
    const lists = changes.flatMap(({ prepend = {} }) => Object.keys(prepend));
    const before = this.apply({ prepend: Object.fromEntries(lists.map((name) => [name, []])) });
    return Object.fromEntries(after.filter(([name, value]) => before.get(name) !== value));
  }

  toObject(): Record<string, string> {
    return Object.fromEntries(this.entries.values());
  }

  private distinctFolders(folders: readonly string[]): string[] {
    const firstSpelling = new Map<string, string>();
    for (const folder of folders) {
      const key = this.fold(this.platform === 'win32' ? folder.replaceAll('\\', '/') : folder).replace(/\/$/, '');
      if (!firstSpelling.has(key)) firstSpelling.set(key, folder);
    }
    return [...firstSpelling.values()];
  }

  private fold(text: string): string {
    return this.platform === 'win32' ? text.toUpperCase() : text;
  }
}
