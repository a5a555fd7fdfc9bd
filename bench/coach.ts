import {hintFor} from '../source/coach/hint/hint';
import {isShort} from '../source/coach/proof/proof';
import {stepSentence} from '../source/coach/proof/step-sentences';
import {reviewOf} from '../source/coach/review/judge';
import {deal} from '../source/engine/deal';
import {type Game, numberAt, statusOf} from '../source/engine/game';
import {defaultKind, type Kind, type Level, presets} from '../source/engine/kind';
import {mutableCopyOf, playInPlace} from '../source/engine/play';
import {createMatch, type Match, type Move} from '../source/match/match';
import {firstPosition} from '../source/solver/bot';
import {cluesOf} from '../source/solver/clues';
import {LocalLogic, safe} from '../source/solver/local-logic';
import {hardPositionsOf} from '../test/support/hard-positions';
import {cli} from '../test/support/terminal';
import {timeToStart} from './pty';
import {ms, quantile, race, report, timed, times} from './report';

const expert: Kind = {...defaultKind, ...presets.expert};
const frame = 1000 / 60;

/** Fresh expert positions with every proven easy move made, in which only a harder proof goes on. */
function* hardGames(): Generator<Game> {
	for (let n = 0; ; n++) {
		const first = firstPosition(expert, `hard ${n}`);
		if (first.ok) yield* hardPositionsOf(first.value);
	}
}

function hardHints(): void {
	const durations: number[] = [];
	let short = 0;
	for (const game of hardGames()) {
		const start = performance.now();
		const {proof} = hintFor(game, 0);
		const lines = proof?.steps.map(step => stepSentence(game, proof, step)) ?? [];
		durations.push(performance.now() - start);
		if (proof && isShort(proof) && lines.every(({length}) => length <= 160)) short++;
		if (durations.length === 2000) break;
	}
	const share = (100 * short) / durations.length;
	report(
		'hard expert positions with a short proof',
		`${share.toFixed(1)}% of ${durations.length}`,
		'>= 98%',
		share >= 98,
	);
	const slow = quantile(durations, 0.99);
	const figures = `99th percentile ${(slow / frame).toFixed(2)} frames (${ms(slow)}; slowest ${ms(quantile(durations, 1))})`;
	report('a hint with its steps on those', figures, '<= 3 frames', slow <= 3 * frame);
}

/** A won game. It takes what logic shows, or with `inOrder` just goes through the safe cells. */
export function wonMatch(kind: Kind, seed: string, inOrder = false): Match {
	const initial = deal(kind, seed, 0);
	const game = mutableCopyOf(initial);
	const logic = new LocalLogic(cluesOf(game));
	const moves: Move[] = [];
	const isToOpen = (cell: number): boolean => !game.open[cell] && !game.mineMask[cell];
	for (let next = 0; statusOf(game) === 'playing'; ) {
		while (!isToOpen(next)) next++;
		const cell = (inOrder ? undefined : logic.deduce().safeCells.pop()) ?? next;
		if (!isToOpen(cell)) continue;
		const opened = playInPlace(game, 'reveal', cell);
		moves.push({at: moves.length * 300, verb: 'reveal', cell});
		for (const other of opened.ok ? opened.value : []) {
			logic.decide(other, safe);
			logic.show(other, numberAt(game, other));
		}
	}
	return createMatch('won', kind, initial, {game, moves, elapsed: moves.length * 300, safeFirst: true});
}

async function longReviews(): Promise<void> {
	for (const [style, inOrder, few, many] of [
		['by logic', false, 4400, 15_500],
		['cell by cell', true, 4300, 15_500],
	] as const) {
		const winWith = (mines: number): Match =>
			wonMatch({...defaultKind, width: 255, height: 255, mines}, 'review', inOrder);
		const [short, long] = [winWith(few), winWith(many)];
		const [shortTime, longTime] = await race(3, [
			() => timed(() => reviewOf(short)),
			() => timed(() => reviewOf(long)),
		]);
		const measure = `review of ${long.moves.length} moves ${style} on 255x255, against ${short.moves.length}`;
		report(measure, `${times(longTime / shortTime)} (${ms(longTime)})`, '<= 15 x', longTime <= 15 * shortTime);
	}
}

async function levelDeals(): Promise<void> {
	for (const preset of ['beginner', 'intermediate', 'expert']) {
		let seed = 0;
		const dealing = (level: Level) => (): Promise<number> =>
			timeToStart([cli, 'generate', '--preset', preset, '--level', level, '--seed', `${seed++}`]);
		const [node, ...deals] = await race(21, [
			() => timeToStart(['-e', '0']),
			dealing('easy'),
			dealing('medium'),
			dealing('hard'),
		]);
		report(
			`easy, medium and hard on ${preset}`,
			`${deals.map(time => times(time / node)).join(', ')} node -e 0`,
			'<= 10 x',
			Math.max(...deals) <= 10 * node,
		);
	}
}

export const coachBenchmarks = {levels: levelDeals, hints: hardHints, review: longReviews};
