import {groupBy} from '../../source/engine/collections';
import {columnName} from '../../source/engine/grid';

// Checks a hint in its JSON form against the rows of its position. It shares no code with the coach.

const nameAt = (x, y) => `${columnName(x)}${y + 1}`;

function readRows(rows) {
	const symbols = new Map(rows.flatMap((row, y) => [...row].map((symbol, x) => [nameAt(x, y), {symbol, x, y}])));
	const cellsShowing = (wanted, near?) =>
		[...symbols]
			.filter(
				([, {symbol, x, y}]) =>
					symbol === wanted && (!near || (Math.abs(x - near.x) <= 1 && Math.abs(y - near.y) <= 1)),
			)
			.map(([name]) => name);
	return {symbols, cellsShowing};
}

/** What a cite says, as a group. `S` is a mine, and `#` is unknown. */
export function groupCited(cite, {mines, rows}, steps) {
	if (typeof cite === 'number') return steps[cite];
	const {symbols, cellsShowing} = readRows(rows);
	const number = symbols.get(cite);
	const need = (number ? Number(number.symbol.replace('.', '0')) : mines) - cellsShowing('S', number).length;
	return {cells: cellsShowing('#', number), least: need, most: need};
}

/** Tries every number of mines for every set of cells that lie in the same groups. */
function canHold(groups) {
	const cells = [...new Set(groups.flatMap(group => group.cells))];
	const boxes = [...groupBy(cells, cell => groups.map(group => Number(group.cells.includes(cell))).join('')).entries()];
	const tryFrom = (place, sums, rooms) => {
		if (groups.some(({least, most}, index) => sums[index] > most || sums[index] + rooms[index] < least)) return false;
		if (place === boxes.length) return true;
		const [within, {length}] = boxes[place];
		const left = rooms.map((room, index) => room - within[index] * length);
		return Array.from({length: length + 1}).some((_, count) =>
			tryFrom(
				place + 1,
				sums.map((sum, index) => sum + within[index] * count),
				left,
			),
		);
	};
	return tryFrom(
		0,
		groups.map(() => 0),
		groups.map(group => group.cells.length),
	);
}

const isSettling = ({cells, least, most}) => most === 0 || least === cells.length;
const asGroup = ({cell, mine}) => ({cells: [cell], least: Number(mine), most: Number(mine)});

function follows(step, place, position, steps) {
	if (step.from.some(cite => typeof cite === 'number' && cite >= place)) return false;
	const cited = step.from.map(cite => groupCited(cite, position, steps));
	const supposed = step.if ?? cited.find(group => group.if)?.if;
	const given = [...cited, ...(supposed ? [asGroup(supposed)] : [])];
	// A step that drops a supposition must say its opposite.
	if (supposed && !step.if)
		return !canHold(given) && `${step.cells} ${step.most}` === `${supposed.cell} ${Number(!supposed.mine)}`;
	const {cells, least, most} = step;
	return (
		!canHold([...given, {cells, least: 0, most: least - 1}]) &&
		!canHold([...given, {cells, least: most + 1, most: Infinity}])
	);
}

export function falseSteps(hint, position) {
	const last = hint.steps.at(-1);
	const settlesIt =
		!last.if && last.cells.includes(hint.cell) && (hint.mine ? last.least === last.cells.length : last.most === 0);
	return [
		...hint.steps.filter((step, place) => !follows(step, place, position, hint.steps)),
		...(settlesIt ? [] : [last]),
	];
}

function isShortStep({from, text, if: supposed}, position, steps) {
	const [settling, others] = [true, false].map(wanted =>
		from.filter(cite => (typeof cite === 'number' && isSettling(steps[cite])) === wanted),
	);
	const gone = new Set([supposed?.cell, ...settling.flatMap(cite => steps[cite].cells)]);
	const cells = others
		.filter(cite => cite !== 'count')
		.flatMap(cite => groupCited(cite, position, steps).cells)
		.filter(cell => !gone.has(cell));
	return (
		text.length <= 160 && (others.length <= 2 || (others.includes('count') && new Set(cells).size === cells.length))
	);
}

export const isShortProof = ({steps}, position) =>
	steps.length <= 10 && steps.every(step => isShortStep(step, position, steps));
