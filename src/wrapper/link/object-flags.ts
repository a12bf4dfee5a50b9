// What the objects of a link add to its flags.
import {
  type CompiledCode,
  type DeviceFlags,
  flagsForLink,
  formatFlags,
  gpuFlags,
  mergeFlags,
  nativeTargets,
  takeTargetFlags,
} from '../device-flags.js';
import { bundlesFor, type DeviceObject } from '../objects/device-object.js';
import { askRuntimeLibraries } from '../driver/questions.js';
import type { Wrapper } from '../wrapper.js';

/** The flags of a device link that registers these objects. */
export async function flagsForObjects(
  link: DeviceFlags,
  objects: readonly DeviceObject[],
  wrapper: Wrapper,
): Promise<DeviceFlags> {
  const code: CompiledCode[] = [];
  for (const object of objects) {
    const commands = object.tie ? [] : (await wrapper.project()).compileCommands(object.file, object.member);
    const compiledWith = object.tie?.flags ?? mergeFlags(commands.map((command) => takeTargetFlags(command).flags));
    const bundles = nativeTargets(wrapper.settings).length > 0 ? bundlesFor(object, wrapper.settings) : object.bundles;
    code.push({ bundles: [...bundles.keys()], compiledWith });
  }
  return flagsForLink(link, code, gpuFlags(wrapper.settings));
}

/** The linker's options for the SYCL runtime, if no object has them as directives. */
export async function runtimeOptions(
  objects: readonly DeviceObject[],
  flags: DeviceFlags,
  wrapper: Wrapper,
): Promise<string[]> {
  if (objects.length === 0 || objects.some(({ asksForRuntime }) => asksForRuntime)) return [];
  return (await askRuntimeLibraries(formatFlags(flags), wrapper)).map((library) => `/DEFAULTLIB:${library}`);
}
