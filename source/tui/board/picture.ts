import type {TileName} from '../look/palettes';

/** One character on a cell. The tile goes by its name, or by a level of the heat map. */
export type Spot = {readonly tile: TileName | number; readonly glyph: string};

/** Spots that are laid over the board, and what they mean. With `fadesBoard`, the other cells give way to them. */
export type Picture = {
	readonly spots: ReadonlyMap<number, Spot>;
	readonly legend: readonly (readonly [Spot, meaning: string])[];
	readonly fadesBoard?: boolean;
	/** The cell to have in sight, where the board does not fit. */
	readonly focus?: number;
};

export type Layer = {readonly spot: Spot; readonly meaning: string; readonly cells: readonly number[]};

/** The first layer lies on top. One of which nothing shows gets no place in the legend. */
export function pictureOf(layers: readonly Layer[], fadesBoard = false): Picture {
	const spots = new Map<number, Spot>();
	for (const {spot, cells} of layers.toReversed()) for (const cell of cells) spots.set(cell, spot);
	const inSight = new Set(spots.values());
	const legend = layers.filter(({spot}) => inSight.has(spot)).map(({spot, meaning}) => [spot, meaning] as const);
	return {spots, legend, fadesBoard, focus: layers.flatMap(({cells}) => cells)[0]};
}
