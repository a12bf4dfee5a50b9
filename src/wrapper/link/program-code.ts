// Works out which device code belongs to a program, from its inputs and from the result of a host-only link.
import path from 'node:path';
import { readSymbolTable } from '../../binary/offload/bundles.js';
import { Failure } from '../../core/errors.js';
import { listSome } from '../../core/wording.js';
import { compiledKernels, examineContents, registeredKernels } from '../../kernels/scan/contents.js';
import type { DeviceInputs, DeviceObject } from '../objects/device-object.js';
import { hasDeviceCode } from '../objects/device-symbols.js';
import type { DriverPlan } from '../driver/questions.js';
import type { RegistrationRef } from '../objects/library-members.js';
import { findConflictWithUnusedMembers, findSharing } from './shortcut-proof.js';

export interface LinkedFile {
  /** The kernels and exports of all the objects and members that the linker took. */
  readonly listed: ReadonlySet<string>;
  readonly compiled: ReadonlySet<string>;
  readonly registered: ReadonlySet<string>;
}

export function readLinkedFile(file: string, name: string): LinkedFile {
  const { parts } = examineContents(file, name, (part, binary) => ({
    ...part,
    table: readSymbolTable(binary?.sections ?? []),
  }));
  const listed = new Set(parts.flatMap(({ table }) => table.map((entry) => entry.name)));
  return { listed, compiled: compiledKernels(parts), registered: registeredKernels(parts) };
}

export class ProgramCode {
  /** The program's objects, except those that the project has device-linked itself. */
  readonly own: readonly DeviceObject[];
  /** Where a whole device link looks for what it needs. */
  readonly searched: readonly DeviceObject[];
  /** The objects whose targets and flags the device link must serve. */
  readonly roots: readonly DeviceObject[];
  /** There is one for each library whose registering objects the linker took. */
  readonly registrations: readonly RegistrationRef[];
  readonly registeringLibraries: ReadonlySet<string>;
  /** The members that the linker took. */
  private readonly taken: ReadonlySet<DeviceObject>;
  private readonly registeredByProject: ReadonlySet<string>;
  /** The members that the project does not register itself, and those of them that the linker took. */
  private readonly allPendingMembers: readonly DeviceObject[];
  private readonly pendingMembers: readonly DeviceObject[];

  constructor(
    private readonly output: string,
    private readonly inputs: DeviceInputs,
    private readonly linked: LinkedFile,
  ) {
    const members = inputs.libraries.flatMap((library) => library.members);
    const pulledIn = members.filter(
      ({ registration, kernels }) => registration && kernels.some((kernel) => linked.registered.has(kernel)),
    );
    const libraryKernels = new Set(members.flatMap(({ registration, kernels }) => (registration ? kernels : [])));
    this.registeredByProject = new Set([
      ...inputs.registered,
      ...[...linked.registered].filter((it) => !libraryKernels.has(it)),
    ]);
    const refs = pulledIn.flatMap(({ registration }) => registration ?? []);
    this.registrations = [...new Map(refs.map((ref) => [ref.symbol, ref])).values()];
    this.registeringLibraries = new Set(pulledIn.map(({ file }) => file));
    this.own = inputs.objects.filter((object) => !allKernelsIn(inputs.registered, object));
    this.searched = [...inputs.objects.filter((object) => !this.own.includes(object)), ...members];
    this.taken = new Set(members.filter((member) => this.isTaken(member)));
    this.allPendingMembers = members.filter((member) => !allKernelsIn(this.registeredByProject, member));
    this.pendingMembers = this.allPendingMembers.filter((member) => this.taken.has(member));
    this.requireEveryKernel();

    const withKernels = [...this.own, ...pulledIn, ...this.pendingMembers].filter(({ kernels }) => kernels.length > 0);
    // Some flags give images to a DLL that only exports device functions.
    const exporting = (): DeviceObject[] =>
      linked.registered.size > 0 ? [] : [...this.own, ...this.taken].filter(hasDeviceCode);
    this.roots = withKernels.length > 0 ? [...new Set(withKernels)] : exporting();
  }

  get hasKernels(): boolean {
    return this.roots.some(({ kernels }) => kernels.length > 0);
  }

  /** The names that a whole device link must take from the libraries. */
  get needed(): string[] {
    const names = [...this.linked.listed, ...this.pendingMembers.flatMap(({ kernels }) => kernels)];
    return names.filter((name) => !this.registeredByProject.has(name));
  }

  /** The objects and members whose device code is part of the program. An earlier object may override a member. */
  included(plan: DriverPlan): DeviceObject[] {
    const seen = new Set(this.own.flatMap(({ kernels }) => kernels));
    const included = [...this.own];
    for (const member of plan.linksObjectsTogether ? this.pendingMembers : this.allPendingMembers) {
      if (!allKernelsIn(seen, member)) included.push(member);
      for (const kernel of member.kernels) seen.add(kernel);
    }
    return included;
  }

  /** The members with kernels that the linker left out. Under -fno-sycl-rdc the compiler registers those too. */
  get unusedMembers(): DeviceObject[] {
    return this.allPendingMembers.filter((member) => member.kernels.length > 0 && !this.taken.has(member));
  }

  /** Says why the libraries' own registering objects are not enough. Returns undefined if the shortcut is proven. */
  fullLinkReason(plan: DriverPlan): string | undefined {
    const unlinked = this.pendingMembers.find(
      (member) =>
        !member.registration && (member.kernels.length > 0 || !plan.keepsOnlyKernels) && hasDeviceCode(member),
    );
    if (unlinked) return `${path.basename(unlinked.file)} leaves its device link to programs`;
    const [unused] = plan.linksObjectsTogether ? [] : this.unusedMembers;
    if (unused) return `its flags take all the kernels of ${path.basename(unused.file)}, used or not`;

    const libraries = this.inputs.libraries.filter(({ file }) => this.registeringLibraries.has(file));
    for (const { file, members } of libraries) {
      const name = path.basename(file);
      const kernel = members
        .flatMap(({ registration, kernels }) => (registration ? kernels : []))
        .find((it) => this.registeredByProject.has(it));
      if (kernel) return `the project's own device link registers ${kernel} of ${name}`;
      if (members.some(({ registration }) => registration && registration.plan !== plan.digest))
        return `${name} was device-linked with other flags`;
    }
    const deviceLinked = this.inputs.objects.filter((object) => !this.own.includes(object));
    const parts = [this.own, deviceLinked, ...this.inputs.libraries.map(({ members }) => members)];
    const reasons = libraries.map(({ members }) => findConflictWithUnusedMembers(members, this.taken, plan));
    return findSharing(parts, plan) ?? reasons.find((reason) => reason !== undefined);
  }

  private isTaken({ file, listed, kernels, registration }: DeviceObject): boolean {
    if (listed.length > 0) return listed.every((name) => this.linked.listed.has(name));
    // Native code and SPIR-V leave no trace in the program, so every such member counts.
    return kernels.length > 0 && (registration === undefined || this.registeringLibraries.has(file));
  }

  private requireEveryKernel(): void {
    const held = new Set([...this.inputs.objects, ...this.searched].flatMap(({ kernels }) => kernels));
    const lost = [...this.linked.compiled].filter((kernel) => !held.has(kernel) && !this.linked.registered.has(kernel));
    if (lost.length === 0) return;
    throw new Failure(
      'device-code-not-found',
      `${this.output} has kernels whose device code is in none of the files that its link names: ${listSome(lost, 3)}. ` +
        'If their library comes from a #pragma comment(lib), name it in the dependencies of the target too.',
    );
  }
}

function allKernelsIn(names: ReadonlySet<string>, { kernels }: DeviceObject): boolean {
  return kernels.length > 0 && kernels.every((kernel) => names.has(kernel));
}
