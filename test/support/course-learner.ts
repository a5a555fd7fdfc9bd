import {type CourseStep, taughtBy} from '../../source/coach/course/steps';
import {answerTo} from '../../source/coach/hint/answer';
import type {Focus, Idea} from '../../source/coach/hint/focus';
import {hintFor} from '../../source/coach/hint/hint';
import type {Proof} from '../../source/coach/proof/proof';
import {whereToLook} from '../../source/coach/proof/proof-sentences';
import {stepLines} from '../../source/coach/proof/step-sentences';
import {type Game, numberAt} from '../../source/engine/game';
import {cellName, cellsWhere, columnOf, neighboursAt, rowOf} from '../../source/engine/grid';
import {mutableCopyOf, toggleSeal} from '../../source/engine/play';
import {type Random, seededRandom} from '../../source/engine/random';
import {realHost} from '../../source/host/real-host';
import {SessionRunner} from '../../source/host/session-runner';
import {isOver} from '../../source/match/match';
import {frontBoard} from '../../source/session/activities';
import {runJob} from '../../source/session/jobs';
import {focusOfMatch} from '../../source/session/learning/course-notes';
import type {Reply} from '../../source/session/reply';
import {createSession, findActivity} from '../../source/session/session';
import {scratchFolder} from './scratch';

// A simulated learner, who knows the rules of the steps so far and nothing else. The rules are written again here from
// the lessons' words, so that they check the coach and do not repeat it.

type OpenNumber = {cell: number; cells: number[]; subtracted: number; need: number};
type Move = {cell?: number; isMine: boolean; number?: number};

function numbersOn(game: Game, mines: Set<number>): OpenNumber[] {
	return cellsWhere(game, cell => game.open[cell]).flatMap(cell => {
		const hidden = neighboursAt(game, cell).filter(other => !game.open[other]);
		const cells = hidden.filter(other => !mines.has(other));
		const subtracted = hidden.length - cells.length;
		return cells.length > 0 ? {cell, cells, subtracted, need: numberAt(game, cell) - subtracted} : [];
	});
}

function byOneNumber(numbers: OpenNumber[]): Move | undefined {
	const number = numbers.find(({need}) => need === 0) ?? numbers.find(({need, cells}) => need === cells.length);
	return number && {cell: number.cells[0], isMine: number.need > 0, number: number.cell};
}

function byPattern(game: Game, numbers: OpenNumber[], known: Idea[]): Move | undefined {
	const gap = (a: number, b: number): number =>
		Math.abs(columnOf(game, a) - columnOf(game, b)) + Math.abs(rowOf(game, a) - rowOf(game, b));
	const readable = numbers.filter(({subtracted}) => subtracted === 0 || known.includes('reduction'));
	for (const one of readable.filter(({need}) => need === 1)) {
		for (const other of readable.filter(({cell}) => gap(cell, one.cell) === 1)) {
			const own = other.cells.filter(cell => !one.cells.includes(cell));
			const sharesAll = one.cells.every(cell => other.cells.includes(cell));
			if (known.includes('1-1') && other.need === 1 && sharesAll && own.length > 0)
				return {cell: own[0], isMine: false};
			if (known.includes('1-2') && other.need === 2 && own.length === 1) return {cell: own[0], isMine: true};
		}
	}
	return undefined;
}

/** Adds up numbers that share no cell, until no mine is left for the other cells, or one for each. */
function byCount(numbers: OpenNumber[], cells: number[], minesLeft: number): Move | undefined {
	if (cells.length > 0 && (minesLeft === 0 || minesLeft === cells.length))
		return {cell: cells[0], isMine: minesLeft > 0};
	for (const [index, number] of numbers.entries()) {
		const isApart = (cell: number): boolean => !number.cells.includes(cell);
		const others = numbers.slice(index + 1).filter(other => other.cells.every(isApart));
		const move = byCount(others, cells.filter(isApart), minesLeft - number.need);
		if (move) return move;
	}
	return undefined;
}

/** Returns the line for a move that follows from the known ideas. Before seals are taught, mines are kept in mind. */
export function nextLine(
	game: Game,
	known: Idea[],
	mines = new Set(cellsWhere(game, cell => game.seals[cell])),
): string | undefined {
	const numbers = numbersOn(game, mines);
	const unknown = cellsWhere(game, cell => !game.open[cell] && !mines.has(cell));
	const mayCount = known.includes('count') && numbers.length < 20;
	const move =
		byOneNumber(numbers) ??
		byPattern(game, numbers, known) ??
		(mayCount ? byCount(numbers, unknown, game.mineCount - mines.size) : undefined);
	if (move?.cell === undefined) return undefined;
	if (!move.isMine) return cellName(game, known.includes('chording') ? (move.number ?? move.cell) : move.cell);
	return known.includes('sealing') ? `seal ${cellName(game, move.cell)}` : nextLine(game, known, mines.add(move.cell));
}

const wordsOfIdeas = {
	sealing: /\bseal|\bprove/i,
	chording: /chord/i,
	'1-1': /1-1|\bwall\b|pattern/,
	'1-2': /1-2|allows only/,
	'1-2-1': /1-2-1|1-2-2-1/,
	reduction: /subtract|disguise|counts? as a/i,
	hole: /\bhole\b|\bgap\b/,
	count: /mines? (is|are) left|mine count/,
	guessing: /chance|%|\brisk/,
	chain: /\bchain|\bpair|other numbers|suppose|would end up|every way/i,
	speed: /3BV|efficiency|fast players/,
};

function wordsOf(game: Game, {text, proof}: {text: string; proof?: Proof}): string[] {
	return proof ? [text, proof.pattern, whereToLook(game, proof), ...stepLines(game, proof)] : [text];
}

/** Returns the ideas that the text uses though they are not known. A summary may name the step that comes next. */
export function laterIdeasIn(text: string, known: readonly string[]): string[] {
	const own = text.replace(/Next: .*/, '');
	return Object.entries(wordsOfIdeas).flatMap(([idea, words]) =>
		!known.includes(idea) && words.test(own) ? idea : [],
	);
}

/** In a game, the coach is tried in one position of so many. */
const gamePositionsPerCheck = 15;
const mostTurnsInStep = 5000;

/** One learner's way through the course. `faults` says where they were stuck, or were shown something too early. */
export class Learner {
	readonly faults: string[] = [];
	corrections = 0;
	private readonly runner: SessionRunner;
	private readonly random: Random;
	private known: Idea[] = [];
	private stepName = '';

	constructor(
		seed: string,
		private readonly wrongMovesPerBoard: number,
	) {
		const session = createSession({seed, frontEnd: 'screen'});
		this.runner = new SessionRunner(session, realHost(true, scratchFolder()), {run: runJob});
		this.random = seededRandom(seed);
		this.runner.send({type: 'course', argument: ''});
	}

	/** Presses Enter on the map, which must offer this step, and plays until the map is back. */
	takeStep(step: CourseStep): void {
		this.known = taughtBy(step);
		this.stepName = step.name;
		this.say('');
		for (let turns = 0; turns < mostTurnsInStep && !this.isOnMap; turns++) {
			const line = this.chooseLine();
			if (line === undefined) break;
			this.say(line);
		}
		const row = findActivity(this.runner.session, 'course')?.rows.find(({label}) => label === step.label);
		if (!this.isOnMap || !row?.isDone) this.faults.push(`stuck in ${step.name}`);
	}

	private get isOnMap(): boolean {
		return this.runner.session.activities.at(-1)?.type === 'course';
	}

	private read(...sentences: (string | undefined)[]): void {
		const text = sentences.join(' ');
		for (const idea of laterIdeasIn(text, this.known)) this.faults.push(`${this.stepName} uses ${idea}: ${text}`);
	}

	private say(text: string): void {
		const reply = this.runner.send({type: 'line', text}) as Reply;
		const feedback = reply.type === 'exercise' ? reply.feedback : undefined;
		this.read(frontBoard(this.runner.session)?.assignment?.task, feedback?.text);
		const isRefused = reply.type === 'error' || (text !== '' && feedback?.isRight === false);
		if (isRefused) this.faults.push(`${this.stepName} refuses ${text}: ${reply.text ?? feedback?.text}`);
	}

	/** Reads what the coach would say to other moves, and its hint, also after a seal that may be wrong. */
	private tryTheCoach(game: Game, focus: Focus, allowsWrongSeals: boolean): void {
		const hidden = cellsWhere(game, cell => !game.open[cell] && !game.seals[cell]);
		const moves = hidden.flatMap(cell => (['reveal', 'seal'] as const).map(verb => ({verb, cell})));
		this.read(...wordsOf(game, hintFor(game, 0, focus)));
		for (let tries = 0; tries < this.wrongMovesPerBoard; tries++) {
			const [move] = moves.splice(this.random(moves.length || 1), 1);
			if (!move) return;
			const answer = answerTo(game, move.verb, move.cell, focus);
			this.read(...wordsOf(game, answer));
			if (answer.isProven) continue;
			this.corrections++;
			const showsMove = focus.pattern ? answer.proof?.pattern === focus.pattern : answer.proof !== undefined;
			if (!showsMove) this.faults.push(`${this.stepName} shows no move of its own: ${answer.text}`);
			if (!allowsWrongSeals || move.verb !== 'seal') continue;
			const sealed = mutableCopyOf(game);
			toggleSeal(sealed, move.cell);
			this.read(...wordsOf(game, hintFor(sealed, move.cell, focus)));
		}
	}

	/** Where the course may need a guess, the learner takes the hint's. */
	private chooseLine(): string | undefined {
		const {session, host} = this.runner;
		const board = frontBoard(session);
		if (!board || isOver(board.match) || board.assignment?.isOver || board.assignment?.hasMore) return '';
		const {game} = board.match;
		const exercise = findActivity(session, 'lesson') ?? findActivity(session, 'drill');
		const focus = exercise?.focus ?? focusOfMatch(board.match, host);
		const line = nextLine(game, this.known);
		if (this.known.includes('guessing')) {
			const hint = line ? undefined : hintFor(game, 0, focus);
			return hint ? `${hint.advice === 'seal' ? 'seal ' : ''}${cellName(game, hint.cell)}` : line;
		}
		if (exercise || this.random(gamePositionsPerCheck) === 0) this.tryTheCoach(game, focus, !exercise);
		return line;
	}
}
