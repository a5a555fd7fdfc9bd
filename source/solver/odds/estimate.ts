import {clamp, sumOf} from '../../engine/collections';
import {cellCount} from '../../engine/grid';
import {presets} from '../../engine/kind';
import {type Budget, type Constraint, type Puzzle, unknownCount} from '../clues';
import {type Component, cellsIn, componentsOf} from './components';
import {type ChanceGroup, countComponent, groupsOf, type LayoutCount, logZero} from './count';

const expertDensity = presets.expert.mines / cellCount(presets.expert);

const clampUncertain = (chance: number): number => clamp(chance, 0.01, 0.99);

/** Scales the chances under each constraint in turn until they add up to its need. */
function fit(component: Component, constraints: readonly Constraint[], density: number): ChanceGroup[] {
	const chances = new Map(component.flatMap(({cells}) => cells).map(cell => [cell, {chance: density}]));
	const rules = [...new Set(component.flatMap(box => box.constraints))].map(index => ({
		need: constraints[index].need,
		members: constraints[index].cells.flatMap(cell => chances.get(cell) ?? []),
	}));
	for (let round = 0; round < 30; round++) {
		for (const {need, members} of rules) {
			const sum = sumOf(members, ({chance}) => chance);
			for (const member of members) {
				const shrunk = (member.chance * need) / sum;
				const grown = 1 - ((1 - member.chance) * (members.length - need)) / (members.length - sum);
				member.chance = clampUncertain(sum > need ? shrunk : grown);
			}
		}
	}
	return component.map(({cells}) => ({cells, chance: chances.get(cells[0])?.chance ?? density}));
}

/**
 * Estimates a puzzle that is too large to count, or has no mine count. A density replaces the count, so each component
 * stands alone. Those within the budget are counted, and still prove cells, and the others are fitted.
 */
export function estimate(puzzle: Puzzle, budget: Budget): LayoutCount {
	const components = componentsOf(puzzle.constraints).sort((a, b) => a.length - b.length);
	const hasCount = puzzle.minesLeft !== unknownCount;
	const density = hasCount ? clampUncertain(puzzle.minesLeft / puzzle.cells) : expertDensity;
	let fits = true;
	const groups = components.flatMap(component => {
		const graph = countComponent(component, puzzle.constraints, budget);
		if (!graph) return fit(component, puzzle.constraints, density);
		const [end] = graph.ends;
		fits &&= end !== undefined;
		const worth = end?.before.map((_, n) => n * Math.log(density / (1 - density)));
		return worth ? groupsOf(component, graph, worth) : [];
	});
	const size = puzzle.cells - sumOf(components, cellsIn);
	const placed = sumOf(groups, ({cells, chance}) => cells.length * chance);
	const chance = hasCount ? clampUncertain((puzzle.minesLeft - placed) / Math.max(1, size)) : density;
	return {logLayouts: fits ? Infinity : logZero, groups, interior: {size, chance}};
}
