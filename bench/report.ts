export const quantile = (values: readonly number[], share: number): number =>
	values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(2)} x`;

export function report(measure: string, result: string, target: string, met: boolean): void {
	console.log(`${met ? 'met   ' : 'MISSED'} ${measure}: ${result} [${target}]`);
}

export function timed(work: () => unknown): number {
	const start = performance.now();
	work();
	return performance.now() - start;
}

/** Takes turns between the contenders, so that a busy moment hits them alike. Gives each one's median. */
export async function race<const Contenders extends readonly (() => number | Promise<number>)[]>(
	rounds: number,
	contenders: Contenders,
): Promise<{[Place in keyof Contenders]: number}> {
	const entries = contenders.map(run => ({run, results: [] as number[]}));
	for (let round = 0; round < rounds; round++) {
		for (const {run, results} of entries) results.push(await run());
	}
	return entries.map(({results}) => median(results)) as {[Place in keyof Contenders]: number};
}
