export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
	const group = groups.get(key);
	if (group) group.push(item);
	else groups.set(key, [item]);
}

/** This stands in for `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
	const groups = new Map<Key, Item[]>();
	for (const item of items) addTo(groups, keyOf(item), item);
	return groups;
}

/** This is a typed `Object.keys`. It is sound only for an object with no keys beyond those of its type. */
export const keysOf = <Key extends string>(table: Partial<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[];

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number): number =>
	items.reduce((sum, item) => sum + amountOf(item), 0);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function median(values: readonly number[]): number {
	const sorted = values.toSorted((a, b) => a - b);
	const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
	return sumOf(middle, value => value) / middle.length;
}
