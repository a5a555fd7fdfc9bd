/** Returns a whole number from 0 to `bound` − 1, each equally likely. */
export type Random = (bound: number) => number;

/** This is the sfc32 generator. Seeds must deal alike in every release, so none of it may change. */
export function seededRandom(seed: string): Random {
	let a = 0x9e3779b9 | 0;
	let b = 0x243f6a88 | 0;
	let c = 0xb7e15162 | 0;
	let counter = 1;

	const next = (): number => {
		const output = (a + b + counter) | 0;
		counter = (counter + 1) | 0;
		a = b ^ (b >>> 9);
		b = (c + (c << 3)) | 0;
		c = (((c << 21) | (c >>> 11)) + output) | 0;
		return output;
	};

	for (let index = 0; index < seed.length; index++) {
		a ^= seed.charCodeAt(index);
		for (let round = 0; round < 4; round++) next();
	}
	for (let round = 0; round < 16; round++) next();

	return bound => {
		// Rejecting the draws past the last multiple of `bound` avoids modulo bias.
		const limit = 2 ** 30 - (2 ** 30 % bound);
		let draw = next() >>> 2;
		while (draw >= limit) draw = next() >>> 2;
		return draw % bound;
	};
}

/** Derives the seed of the nth board in a series, counting from 0. */
export const nthSeed = (seed: string, n: number): string => (n === 0 ? seed : `${seed}\n${n}`);
