// The proof for the shortcut: parts that share nothing give the same device code, linked apart or together.
// Each function returns the first reason that it finds against the shortcut, or undefined.
import { indexBy, reachableFrom } from '../../core/collections.js';
import { type DeviceObject, objectName } from '../objects/device-object.js';
import { hasDeviceCode } from '../objects/device-symbols.js';
import type { DriverPlan } from '../driver/questions.js';

/** What may be device-linked by itself: a source, a library, or a program's own objects. */
type LinkPart = readonly DeviceObject[];

export function findSharing(allParts: readonly LinkPart[], plan: DriverPlan): string | undefined {
  const parts = allParts.filter((part) => part.some(hasDeviceCode));
  if (parts.length < 2) return undefined;
  return findObstacle(parts.flat(), plan) ?? findSharedName(parts);
}

function findObstacle(objects: readonly DeviceObject[], plan: DriverPlan): string | undefined {
  if (!plan.splitsBySource) return 'its flags put the code of several sources in one image';
  if (!plan.keepsOnlyKernels) return 'its flags let images depend on each other';
  const object = objects.find((it) => it.symbols().obstacle);
  return object && `${objectName(object)} ${object.symbols().obstacle ?? ''}`;
}

function findSharedName(parts: readonly LinkPart[]): string | undefined {
  const partOf = new Map(parts.flatMap((part) => part.map((object) => [object, part])));
  const definers = definersAmong(parts.flat());
  for (const [object, part] of partOf) {
    const { defined, imports } = object.symbols();
    const definerElsewhere = (name: string): DeviceObject | undefined =>
      definers.get(name)?.find((other) => partOf.get(other) !== part);
    for (const name of imports) {
      const definer = definerElsewhere(name);
      if (definer) return `${objectName(object)} uses ${name} of ${objectName(definer)}`;
    }
    for (const { name } of defined) {
      const other = definerElsewhere(name);
      if (other) return `${objectName(object)} and ${objectName(other)} both define ${name}`;
    }
  }
  return undefined;
}

/**
 * A library's registering objects are made from all its members, whereas the compiler links only what a program needs
 * of them. The unused members must not have changed that code.
 */
export function findConflictWithUnusedMembers(
  members: readonly DeviceObject[],
  taken: ReadonlySet<DeviceObject>,
  plan: DriverPlan,
): string | undefined {
  if (members.every((member) => taken.has(member) || !hasDeviceCode(member))) return undefined;
  const obstacle = findObstacle(members, plan);
  if (obstacle) return obstacle;

  const definers = definersAmong(members);
  const providers = (member: DeviceObject): DeviceObject[] =>
    [...member.kernels, ...member.symbols().imports].flatMap((name) => definers.get(name)?.[0] ?? []);
  const needed = reachableFrom(
    members.filter((member) => taken.has(member)),
    providers,
  );
  for (const member of needed) {
    // Both links take a kernel from its first definer. A function comes from the first that needs it.
    for (const { name } of member.symbols().defined.filter(({ role }) => role !== 'kernel')) {
      const [first = member, second] = definers.get(name) ?? [];
      if (second && !taken.has(first)) return `${objectName(first)} and ${objectName(second)} both define ${name}`;
    }
  }
  return undefined;
}

/** Members of a library may define one name twice, as long as no program takes both. */
export function findDoubleDefinition(members: readonly DeviceObject[]): string | undefined {
  const strong = indexBy(members, (member) =>
    member
      .symbols()
      .defined.filter(({ isStrong }) => isStrong)
      .map(({ name }) => name),
  );
  const [name] = [...strong].find(([, definers]) => definers.length > 1) ?? [];
  return name && `two of its members define ${name}`;
}

export function definersAmong(objects: readonly DeviceObject[]): Map<string, DeviceObject[]> {
  return indexBy(objects, (object) => object.symbols().defined.map(({ name }) => name));
}
