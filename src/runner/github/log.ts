import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import type { Log, Relay } from '../../core/context.js';
import type { Problem } from '../../core/problem.js';
import { printable } from '../../core/text.js';
import { listSome } from '../../core/wording.js';
import { showPath } from '../../system/files.js';
import { thinnedProgress, titleOf, withLocation } from '../log.js';

/** The runner drops a step's annotations of each severity past these limits. */
const MAX_ANNOTATIONS = 10;
const MAX_ANNOTATION_LENGTH = 4096;

export class GitHubLog implements Log {
  readonly progress = thinnedProgress(10_000, (text) => this.info(text));
  private resumeToken = '';
  private openRelays = 0;
  private openGroups = 0;
  private readonly deferredCommands: (() => void)[] = [];

  constructor(private readonly workspace: string) {}

  debug(message: string): void {
    if (core.isDebug()) this.command(() => core.debug(message));
  }

  info(message: string): void {
    // The runner obeys "::" at the start of a line, and "##[" anywhere.
    const relay = /^[^\S\r\n]*::|##\[/m.test(message) ? this.relay() : undefined;
    core.info(message);
    relay?.close();
  }

  /** Call it once for a step. A problem that gets no annotation is written to the log, and the last annotation names it. */
  annotate(problems: readonly Problem[]): void {
    for (const severity of ['warning', 'error'] as const) {
      const all = problems.filter((problem) => problem.severity === severity);
      const room = all.length > MAX_ANNOTATIONS ? MAX_ANNOTATIONS - 1 : MAX_ANNOTATIONS;
      const rest = all.slice(room);
      for (const problem of all.slice(0, room)) this.addAnnotation(problem);
      for (const problem of rest) this.info(`${severity}: ${withLocation(problem, { workspace: this.workspace })}`);
      if (rest.length === 0) continue;
      const message = `The log has ${rest.length} more ${severity}s: ${listSome(rest.map(titleOf), 50)}`;
      this.addAnnotation({ severity, message });
    }
  }

  async group<T>(title: string, work: () => Promise<T>): Promise<T> {
    // Groups do not nest.
    if (this.openGroups++ === 0) this.command(() => core.startGroup(title));
    else this.info(title);
    try {
      return await work();
    } finally {
      if (--this.openGroups === 0) this.command(core.endGroup);
    }
  }

  relay(): Relay {
    if (this.openRelays++ === 0) {
      this.resumeToken = randomUUID();
      core.info(`::stop-commands::${this.resumeToken}`);
    }
    return { stream: process.stdout, close: () => this.closeRelay() };
  }

  private addAnnotation({ severity, message, title, location }: Omit<Problem, 'id'>): void {
    if (message.length > MAX_ANNOTATION_LENGTH) this.info(`${severity}: ${message}`);
    const file = location && showPath(location.file, { workspace: this.workspace });
    const properties = title || file ? { title, file, startLine: location?.line } : {};
    this.command(() => core[severity](printable(message).slice(0, MAX_ANNOTATION_LENGTH), properties));
  }

  private closeRelay(): void {
    if (--this.openRelays > 0) return;
    // The child's last line may be unfinished.
    core.info(`\n::${this.resumeToken}::`);
    for (const issue of this.deferredCommands.splice(0)) issue();
  }

  /** The runner ignores our own commands too while a relay is open. */
  private command(issue: () => void): void {
    if (this.openRelays > 0) this.deferredCommands.push(issue);
    else issue();
  }
}
