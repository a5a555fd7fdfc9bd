// Counts of layouts overflow a double, so they are kept as logarithms. Rounding never gives `logZero`: it marks only
// what is truly impossible.

export const logZero = -Infinity;

export function logAdd(a: number, b: number): number {
	if (a === logZero) return b;
	if (b === logZero) return a;
	return a > b ? a + Math.log1p(Math.exp(b - a)) : b + Math.log1p(Math.exp(a - b));
}

const logFactorials = [0];

export function logChoose(n: number, k: number): number {
	if (k < 0 || k > n) return logZero;
	for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
	return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

/** Below this, a weight would round to zero, which means impossible. It is negligible anyway. */
const smallestLog = -700;

/** Turns logarithms into plain weights, scaled so that the largest is 1. */
export function fromLogs(logs: readonly number[]): number[] {
	const largest = logs.reduce((most, log) => Math.max(most, log), logZero);
	return logs.map(log => (log === logZero ? 0 : Math.exp(Math.max(smallestLog, log - largest))));
}
