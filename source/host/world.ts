import type {World} from '../session/session';
import {readFile, writeFile} from './files';

export const freshSeed = (): string => `${Math.random()} ${Math.random()}`;

export const realWorld = (): World => ({now: () => Math.round(performance.now()), readFile, writeFile});
