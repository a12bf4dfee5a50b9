// The commands that this process has started, for a bug report.

const MAX_COMMANDS = 200;
const commands: (readonly string[])[] = [];

export function logCommand(command: readonly string[]): void {
  if (commands.push(command) > MAX_COMMANDS) commands.shift();
}

/** The oldest comes first. */
export function loggedCommands(): readonly (readonly string[])[] {
  return commands;
}
