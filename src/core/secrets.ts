// What counts as a secret in the files that we leave behind.
import path from 'node:path';
import type { Environment } from './environment.js';

const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|(_|API|ACCESS)KEY$/i;
/** A shorter value, such as `true`, would be found everywhere. */
const MIN_SECRET_LENGTH = 8;

/** Returns the variables that are named like a secret. A path only says where one is kept. */
export function secretsIn(env: Environment): [name: string, value: string][] {
  return Object.entries(env.toObject()).filter(
    ([name, value]) => SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH && !path.isAbsolute(value),
  );
}

/** An address may carry a password or a signed query. */
export function withoutSecretsOfUrls(text: string): string {
  return text.replace(/(?<=:\/\/)(?:[^\s/]*@)?([^\s?]*)(?:\?\S*)?/g, '$1');
}
