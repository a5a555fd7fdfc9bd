import type {Game} from '../../engine/game';
import {cellsWhere, neighboursAt} from '../../engine/grid';
import {ruleSets} from '../../engine/kind';
import {seededRandom} from '../../engine/random';
import type {ThreeBVUnit, ThreeBVUnits} from '../../engine/three-bv';

// Simulated annealing looks for the best set of numbers to chord on. A set costs a click for each of its numbers, each
// mine beside one, each connected group of them and the openings, and each other 3BV that none of them touches. The
// search uses whole numbers and a fixed count of steps, so every machine finds the same set.

/** Counts the chosen numbers that touch a mine, or a 3BV that is not an opening. */
type Touched = {by: number};

/** A site is a number, or an opening, which is always chosen. Chosen sites that are linked open each other. */
type Site = {
	readonly cell: number;
	readonly mines: Touched[];
	readonly singles: Touched[];
	readonly links: Site[];
	isChosen: boolean;
	/** This marks the site as visited by the flood fill of that number. */
	search: number;
};

const stepsForANumber = 600;
const maxSteps = 1_500_000;
/** The temperature is the chance, in 1024ths, of taking a step that costs a click. It falls as the search goes on. */
const firstTemperature = 60;
const lastTemperature = 1;
/** A search for a group gives up after so many links, and takes the group to end there. */
const maxLinks = 1500;

const siteAt = (cell: number, isChosen: boolean): Site => ({
	cell,
	mines: [],
	singles: [],
	links: [],
	isChosen,
	search: 0,
});

function sitesOf(game: Game, units: ThreeBVUnits): Site[] {
	const cells = cellsWhere(game, cell => !game.mineMask[cell] && !units.at.get(cell)?.isOpening);
	const numbers = new Map(cells.map(cell => [cell, siteAt(cell, false)]));
	const openings = new Map<ThreeBVUnit | undefined, Site>(
		units.all.filter(({isOpening}) => isOpening).map(unit => [unit, siteAt(unit.cells[0], true)]),
	);
	const touched = Array.from(game.mineMask, (): Touched => ({by: 0}));
	const areSealsFree = ruleSets[game.rules].mustSealMines;
	for (const site of numbers.values()) {
		for (const cell of [site.cell, ...neighboursAt(game, site.cell)]) {
			const number = numbers.get(cell);
			const opening = openings.get(units.at.get(cell));
			const count = touched[cell] ?? {by: 0};
			if (game.mineMask[cell] && !areSealsFree) site.mines.push(count);
			if (number && units.at.has(cell)) site.singles.push(count);
			if (number && number !== site) site.links.push(number);
			if (!opening || site.links.includes(opening)) continue;
			site.links.push(opening);
			opening.links.push(site);
		}
	}
	return [...numbers.values()];
}

function toggle(site: Site): void {
	site.isChosen = !site.isChosen;
	const change = site.isChosen ? 1 : -1;
	for (const mine of site.mines) mine.by += change;
	for (const single of site.singles) single.by += change;
}

function countTouchedBy(all: readonly Touched[], by: number): number {
	let count = 0;
	for (const touched of all) if (touched.by === by) count++;
	return count;
}

/** Returns the site's cost in clicks as a group of its own. Each group that it joins saves one of those. */
function costAlone({mines, singles, isChosen}: Site): number {
	const own = Number(isChosen);
	return 2 + countTouchedBy(mines, own) - countTouchedBy(singles, own);
}

class Groups {
	private search = 0;

	/** Counts the groups that the site's chosen links would be in without it. */
	around(site: Site): number {
		const search = ++this.search;
		site.search = search;
		let count = 0;
		for (const first of site.links) {
			if (!first.isChosen || first.search === search) continue;
			count++;
			this.spread(first, site);
		}
		return count;
	}

	/** Marks a group, but no further than it takes to reach all the links of `site`. */
	private spread(first: Site, site: Site): void {
		const {search} = this;
		first.search = search;
		const reached = [first];
		let linksLeft = maxLinks;
		for (const {links} of reached) {
			linksLeft -= links.length;
			if (linksLeft < 0 || !hasUnreached(site, search)) return;
			for (const link of links) {
				if (!link.isChosen || link.search === search) continue;
				link.search = search;
				reached.push(link);
			}
		}
	}
}

function hasUnreached({links}: Site, search: number): boolean {
	for (const link of links) if (link.isChosen && link.search !== search) return true;
	return false;
}

function countChosen(sites: readonly Site[]): number {
	let count = 0;
	for (const site of sites) if (site.isChosen) count++;
	return count;
}

/** Tells whether toggling the site costs at most `allowance` clicks. It searches the groups only if it must. */
function isAffordable(site: Site, allowance: number, groups: Groups): boolean {
	const alone = costAlone(site);
	const mostJoined = countChosen(site.links);
	const fewestJoined = Math.min(1, mostJoined);
	if (site.isChosen) {
		const limit = alone + allowance;
		return fewestJoined <= limit && (mostJoined <= limit || groups.around(site) <= limit);
	}
	const needed = alone - allowance;
	return mostJoined >= needed && (fewestJoined >= needed || groups.around(site) >= needed);
}

export function anneal(game: Game, units: ThreeBVUnits, start: ReadonlySet<number>): Set<number> {
	const sites = sitesOf(game, units);
	for (const site of sites) if (start.has(site.cell)) toggle(site);
	const random = seededRandom('fewest clicks');
	const groups = new Groups();
	const sweeps = Math.min(stepsForANumber, Math.floor(maxSteps / sites.length));
	// The last few sweeps are cold, and leave no step that would save a click.
	for (let left = sweeps; left > -3; left--) {
		const temperature =
			left > 0 ? lastTemperature + Math.floor(((firstTemperature - lastTemperature) * left) / sweeps) : 0;
		for (const site of sites) {
			let allowance = 0;
			while (random(1024) < temperature) allowance++;
			if (isAffordable(site, allowance, groups)) toggle(site);
		}
	}
	return new Set(sites.filter(({isChosen}) => isChosen).map(({cell}) => cell));
}
