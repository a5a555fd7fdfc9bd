import fc from 'fast-check';
import {expect} from 'vitest';

fc.configureGlobal({seed: 1, numRuns: 200});

const isMask = (value: unknown): value is Uint8Array => value?.constructor === Uint8Array;

/** Vitest compares a board's masks cell by cell, and slowly. Masks that differ are still left to it. */
function areSameMasks(one: unknown, other: unknown): true | undefined {
	const areSame = isMask(one) && isMask(other) && Buffer.compare(one, other) === 0;
	return areSame || undefined;
}

expect.addEqualityTesters([areSameMasks]);
