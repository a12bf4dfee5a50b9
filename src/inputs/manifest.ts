export interface InputDeclaration {
  readonly description: string;
  readonly default?: string;
  readonly required?: boolean;
}

/** An action.yml, the one place where inputs and outputs are declared. The bundle carries them all as JSON. */
export interface Manifest {
  readonly description: string;
  readonly inputs: Readonly<Record<string, InputDeclaration>>;
  readonly outputs: Readonly<Record<string, { readonly description: string }>>;
}

/** By action name; the root action is `run`. */
export type Manifests = Readonly<Record<string, Manifest>>;

export function manifestOf(action: string, manifests: Manifests): Manifest {
  const manifest = manifests[action];
  if (manifest === undefined) throw new Error(`No action.yml was bundled for ${action}`);
  return manifest;
}
