export const byText = (one: string, other: string): number => Number(one > other) - Number(one < other);

/**
 * Merges two lists, with each item once. Each list keeps its own order, and `compare` only says which list goes next.
 */
export function interleave<Item>(
	one: readonly Item[],
	other: readonly Item[],
	compare: (a: Item, b: Item) => number,
): Item[] {
	const taken = new Set<Item>();
	let inOne = 0;
	let inOther = 0;
	while (inOne < one.length && inOther < other.length) {
		const a = one[inOne] as Item;
		const b = other[inOther] as Item;
		if (taken.has(a)) inOne++;
		else if (taken.has(b)) inOther++;
		else taken.add(compare(a, b) <= 0 ? a : b);
	}
	for (const item of [...one.slice(inOne), ...other.slice(inOther)]) taken.add(item);
	return [...taken];
}
