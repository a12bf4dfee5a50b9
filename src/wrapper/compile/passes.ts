// The passes of one compile, and the files that each of them reads.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  dependencyRequestOf,
  listingFiles,
  parseFileList,
  preprocessingOnly,
  readsUnlistedFiles,
  TIME_MACROS,
} from '../../compiler/pass.js';
import { isDevicePass, isPass, type Step, toolOf } from '../../compiler/steps.js';
import type { DriverSteps } from '../driver/steps.js';
import type { ToolResult } from '../tool.js';

/** These read and write only the files that they name. */
const HELPERS = ['append-file', 'clang-offload-bundler'];

export class Passes {
  readonly forDevices: readonly Step[];
  readonly forHost: readonly Step[];
  /** The steps after those for devices, among them the host pass. */
  readonly laterSteps: readonly Step[];
  private readonly lists = new Map<Step, string[]>();

  constructor(readonly driver: DriverSteps) {
    const passes = driver.steps.filter(isPass);
    this.forDevices = passes.filter(isDevicePass);
    this.forHost = passes.filter((pass) => !isDevicePass(pass));
    this.laterSteps = driver.steps.filter((step) => !this.forDevices.includes(step));
  }

  get host(): Step {
    return this.forHost[0] ?? [];
  }

  /** Whether the steps have the shape that we know, in which we can tell everything that they read. */
  get areKnown(): boolean {
    const isKnown = (step: Step): boolean =>
      isPass(step) ? !readsUnlistedFiles(step) : HELPERS.includes(toolOf(step));
    const { steps } = this.driver;
    const devicesComeFirst = this.forDevices.every((pass, index) => steps[index] === pass);
    const writesToTerminal = dependencyRequestOf(this.host)?.file === '-';
    return this.forHost.length === 1 && devicesComeFirst && !writesToTerminal && steps.every(isKnown);
  }

  /** Returns the files that a pass read when it last ran, other than those that the steps pass to each other. */
  filesOf(pass: Step): string[] {
    const files = this.lists.get(pass);
    if (files === undefined) throw new Error('A pass has not run');
    return files;
  }

  async run(step: Step): Promise<ToolResult> {
    return isPass(step) ? this.runListing(step, step) : this.driver.run([step]);
  }

  /** Runs only the preprocessor of a pass. Returns false if that fails, or if it expands a `forbidden` macro. */
  preprocess(pass: Step, forbidden = TIME_MACROS): Promise<boolean> {
    return this.runListing(pass, preprocessingOnly(pass, forbidden)).then(
      () => true,
      () => false,
    );
  }

  private async runListing(pass: Step, step: Step): Promise<ToolResult> {
    const list = path.join(this.driver.scratch, `${this.driver.steps.indexOf(pass)}.files`);
    const result = await this.driver.run([listingFiles(step, list)]);
    const files = parseFileList(readFileSync(list, 'utf8')).filter((file) => !this.driver.isTemporary(file));
    this.lists.set(pass, files);
    return result;
  }
}
