import {kindName} from '../../engine/kind';
import {fail, ok, type Result} from '../../engine/result';
import {normaliseText, plural, printable, quote} from '../../engine/text';
import {importPrefix, isImportId, outcomeOf} from '../../match/match';
import {duration} from '../../match/sentences';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host, PastGame} from '../host';
import {toLatinLayout} from '../lines/typos';
import {type Activity, closeActivity, openActivity} from '../session';
import {refuse, respond, type Turn} from '../turn';
import {removeNotesOf} from './game-notes';
import {refreshListAndRespond} from './games';
import {noSuchGame} from './recordings';

/** The games are named by id, since a game that ends in another window changes their numbers. */
export type ForgetRequest = {readonly ids: readonly string[]; readonly question: string};

declare module '../session' {
	interface ActivityStates {
		/** The question before games are forgotten. */
		forget: ForgetRequest;
	}
}

export const answerPrompt = 'Type yes to forget, or no: ';

function questionAbout(game: PastGame): string {
	const {number} = game;
	const opened = game.open();
	if (!opened.ok) return `Forget game ${number}, which cannot be read?`;
	const match = opened.value;
	const board = match.daily ? `daily ${match.daily}` : kindName(match.kind);
	const when = game.date.slice(0, 16).replace('T', ' ');
	const facts = [board, `${outcomeOf(match)} in ${duration(match.elapsed, 2)}`, when].filter(Boolean);
	return `Forget game ${number} (${facts.join(', ')})?`;
}

/** Parses the argument of `forget`. There is no default, so that a slip cannot choose a game. */
export function forgetRequestOf(argument: string, {archive}: Host): Result<ForgetRequest> {
	const word = normaliseText(argument).toLowerCase();
	if (['imports', 'imported'].includes(word)) {
		const ids = archive.finished().flatMap(({id}) => (isImportId(id) ? id : []));
		if (ids.length === 0) return fail('no-such-game', 'There is no imported game.');
		return ok({ids, question: `Forget ${plural(ids.length, 'imported game')}?`});
	}
	if (!/^\d+$/.test(word)) {
		const instead = word ? `, not ${quote(argument)}` : '';
		return fail('usage', `forget takes the number of a finished game, or the word imports${instead}.`);
	}
	const games = archive.finished();
	const game = games[Number(word) - 1];
	return game ? ok({ids: [game.id], question: questionAbout(game)}) : noSuchGame('finished', games.length);
}

/** Forgets the games if the line is a yes, and returns the message to show. */
export function forgetIfConfirmed(line: string, {ids}: ForgetRequest, {archive, notebook}: Host): Result<string> {
	if (!/^y(es)?$/i.test(toLatinLayout(normaliseText(line)))) return ok('Nothing was forgotten.');
	const forgotten = archive.forget(ids);
	if (!forgotten.ok) return forgotten;
	removeNotesOf(ids, notebook);
	const {count, pattern} = forgotten.value;
	const files = ids.length > 1 ? `*${importPrefix}*` : pattern;
	const howToUndo = printable(`To undo that, move forgotten/${files} to games/ in ${archive.home}`);
	return ok(`Forgot ${plural(count, 'game')}. ${howToUndo}`);
}

const pipedFailure = fail('not-now', 'A piped game changes nothing that is stored. Use minesweeper forget.');

export function askToForget({session, host}: HandlerContext, {argument}: Command<'forget'>): Turn {
	const request = host.archive.isReadOnly ? pipedFailure : forgetRequestOf(argument, host);
	return request.ok ? respond(openActivity(session, {type: 'forget', ...request.value})) : refuse(session, request);
}

function takeAnswer({self, session, host}: HandlerContext<Activity<'forget'>>, {text}: Command<'answer'>): Turn {
	const closed = closeActivity(session, 'forget');
	const message = forgetIfConfirmed(text, self, host);
	return message.ok ? refreshListAndRespond({session: closed, host}, message.value) : refuse(closed, message);
}

export const forget: Behaviour<Activity<'forget'>> = {
	commands: {answer: takeAnswer},
	prompt: ({question}) => `${question} ${answerPrompt}`,
	parseLine: (_, text) => ok({type: 'answer', text}),
};
