import {ideaBehind} from '../../coach/course/ideas';
import {checkMove, forcedSeals, isSealing} from '../../engine/play';
import {fail} from '../../engine/result';
import {createMatch, isGuided, isOver, makeMove, tick, withAid, withMiss, withStop} from '../../match/match';
import {undo} from '../../match/practice';
import {startCellOf} from '../../match/race';
import {sealsLeftSentence} from '../../match/sentences';
import {analyseFromGame} from '../analysis';
import type {Behaviour, ClockUpdate, HandlerContext} from '../behaviour';
import {hint, odds, why} from '../coaching';
import type {Command} from '../commands';
import {goOnInCourse, reviewCourseGame} from '../learning/course-game';
import {focusOfMatch} from '../learning/course-notes';
import {followUpText, recordCourseGame} from '../learning/follow-up';
import {openReview} from '../past/review';
import {type Activity, closeActivity, updateActivity} from '../session';
import {defer, refuse, respond, type Turn} from '../turn';
import {beginGame, currentMatch, interrupted, showBoard, withMatch} from './current-game';
import {confirmedInDaily} from './daily';
import {finishMatch} from './ending';
import {openPause} from './resume';
import {exportMatch, save} from './save';

// The game activity: its moves, its clock and its end. Its state is declared in `current-game.ts`.

type Self = Activity<'game'>;

function move({self, session}: HandlerContext<Pick<Self, 'match'>>, command: Command<'move'>): Turn {
	const {verb, by, isIdle} = command;
	const cell = (verb === 'reveal' ? startCellOf(self.match) : undefined) ?? command.cell;
	if (isIdle) return respond(withMatch(session, withMiss(self.match, verb, cell)));
	const moved = makeMove(self.match, verb, cell);
	if (moved.ok)
		return showBoard(withMatch(session, moved.value), moved.value, sealsLeftSentence(moved.value.game), cell);
	const missed = by ? withMatch(session, withMiss(self.match, verb, cell)) : session;
	// A click that changes nothing gets no error message.
	return by === 'mouse' ? respond(missed) : refuse(missed, moved);
}

/** In a guided game, a move is played only if the coach can prove it. Removing a seal needs no proof. */
function checkedMove(context: HandlerContext<Self>, command: Command<'move'>): Turn {
	const {self, session, host} = context;
	const {game} = self.match;
	const {verb, cell, isIdle} = command;
	const needsProof = !isIdle && checkMove(game, verb, cell).ok && !(isSealing(verb) && game.seals[cell]);
	if (!isGuided(self.match) || !needsProof) return move(context, command);
	const focus = focusOfMatch(self.match, host);
	return defer(session, 'Checking...', {name: 'answerTo', input: [game, verb, cell, focus]}, (later, answer) => {
		const match = currentMatch(later);
		if (!match) return respond(later);
		if (answer.isProven) return move({self: {match}, session: later, host}, command);
		const {text, proof} = answer;
		const lessonOn = focus.taught && proof && ideaBehind(proof);
		const feedback = {isRight: false, headline: 'Not proven.', text, game, proof, lessonOn};
		return {session: withMatch(later, withStop(match)), reply: {type: 'exercise', feedback}};
	});
}

/** Seals a hidden cell. On a number, it seals the hidden neighbours if all of them must be mines. */
function sealAround(context: HandlerContext<Self>, {cell}: Command<'seal-around'>): Turn {
	const {self, host} = context;
	if (!self.match.game.open[cell]) return checkedMove(context, {type: 'move', verb: 'seal', cell, by: 'key'});
	const targets = forcedSeals(self.match.game, cell);
	if (!targets.ok) return refuse(context.session, targets);
	let turn = respond(context.session);
	for (const target of targets.value) {
		const match = currentMatch(turn.session) ?? self.match;
		turn = move({self: {match}, session: turn.session, host}, {type: 'move', verb: 'seal', cell: target});
	}
	return turn.reply.type === 'board' ? {...turn, reply: {...turn.reply, cell}} : turn;
}

function retry({self, session, host}: HandlerContext<Activity<'game'>>): Turn {
	// A retry is an aid only after the first reveal, since until then there was nothing to learn about the board.
	const first = self.match.pendingSeed === undefined ? withAid(self.match, 'retried') : self.match;
	const {kind, initial, aids, pendingSeed, daily, timeLimit, rival} = first;
	// The first try is stored with the aid too, since it can be resumed. If it revealed nothing, the retry replaces it.
	const isReplaced = !isOver(first) && first.game.openCount === initial.openCount;
	if (!isReplaced && !isOver(first)) host.archive.saveUnfinished(first);
	const safeFirst = rival?.firstReveal !== undefined || undefined;
	const id = isReplaced ? first.id : host.newId();
	const match = createMatch(id, kind, initial, {aids, pendingSeed, daily, timeLimit, rival, safeFirst});
	const before = isReplaced ? closeActivity(session, 'game') : withMatch(session, first);
	return beginGame(before, match, host, 'The same board again.');
}

function undoMove({self, session, host}: HandlerContext<Activity<'game'>>): Turn {
	const undone = undo(self.match, host.newId);
	if (!undone.ok) return refuse(session, undone);
	const match = undone.value;
	if (self.ending) return beginGame(session, match, host, 'The loss stands, and this goes on as practice.');
	return showBoard(withMatch(session, match), match, 'Undone.', self.match.moves.at(-1)?.cell);
}

const notOverYet = fail('not-now', 'A review comes after a game is won or lost.');

function updateClock({self, session, host}: HandlerContext<Self>, isInFront: boolean): ClockUpdate {
	if (self.ending) return {session};
	const match = tick(isInFront ? self.match : interrupted(self.match), host.now(), isInFront);
	if (!isOver(match)) return {session: withMatch(session, match)};
	const ending = finishMatch(match, host);
	const followUp = recordCourseGame(match, host);
	const text = followUp ? `${ending.text}\n${followUpText(followUp)}` : ending.text;
	const event = {type: 'board', match, text, hasEnded: true} as const;
	return {session: updateActivity(session, {...self, match, ending, followUp}), event};
}

function reviewBoard(context: HandlerContext<Self>): Turn {
	const {self, session, host} = context;
	const {reviewed} = self;
	if (!self.ending)
		return reviewed ? openReview(session, reviewed.match, host, reviewed.move) : refuse(session, notOverYet);
	return self.followUp ? reviewCourseGame(context, self.followUp) : openReview(session, self.match, host);
}

/** Handles Enter. After a game of the course it opens what comes next, and otherwise it shows the board again. */
function proceed(context: HandlerContext<Self>): Turn {
	const {self, session} = context;
	return self.followUp ? goOnInCourse(context, self.followUp) : showBoard(session, self.match);
}

export const game: Behaviour<Self> = {
	board: ({match}) => ({match}),
	prompt: ({ending}) => (ending ? 'new, retry, load, review or quit: ' : 'Cell or command: '),
	updateClock,
	wakesAt: ({match: {runningSince, elapsed}}) =>
		runningSince === undefined ? undefined : runningSince + 1000 - (elapsed % 1000),
	commands: {
		move: checkedMove,
		'seal-around': sealAround,
		'go-on': proceed,
		pause: openPause,
		'review-board': reviewBoard,
		hint: confirmedInDaily('A hint', hint),
		why: confirmedInDaily('A hint', why),
		odds: confirmedInDaily('A look at the odds', odds),
		analyse: confirmedInDaily('An analysis', analyseFromGame),
		save: confirmedInDaily('A save code', save),
		export: confirmedInDaily('An export', exportMatch),
		retry: confirmedInDaily('A retry', retry),
		undo: confirmedInDaily('An undo', undoMove),
	},
};
