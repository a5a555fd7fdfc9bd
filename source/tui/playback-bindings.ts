import type {Binding} from './bindings';
import {clamp} from './layout';
import {isAtEnd, nextGuess, type Replay, type Reviewing, seekFinding, seekMove} from './playback';
import type {Effect, State} from './state';

const steps: Record<string, number> = {left: -1, h: -1, right: 1, l: 1, home: -Infinity, end: Infinity};

const inReview =
	(act: (reviewing: Reviewing, key: string) => Effect) =>
	({view: {playback}}: State, key: string): Effect =>
		playback?.type === 'review' ? act(playback, key) : {};

const inReplay =
	(act: (replay: Replay, key: string) => Effect) =>
	({view: {playback}}: State, key: string): Effect =>
		playback?.type === 'replay' ? act(playback, key) : {};

const close: Binding = {
	keys: ['escape', 'enter'],
	footer: ['esc', 'close'],
	act: ({session, view: {playback}}) => ({
		playback: playback?.type === 'review' ? playback.from : undefined,
		marks: undefined,
		cursor: playback?.type === 'review' && playback.from ? 0 : (session.match?.moves.at(-1)?.cell ?? 0),
	}),
};

export const reviewBindings: Binding[] = [
	{
		keys: Object.keys(steps),
		footer: ['←→', 'step'],
		act: inReview((reviewing, key) => seekFinding(reviewing, reviewing.step + steps[key])),
	},
	{
		keys: ['up', 'k', 'down', 'j'],
		footer: ['↑↓', 'guesses'],
		act: inReview((reviewing, key) => seekFinding(reviewing, nextGuess(reviewing, /up|k/.test(key) ? -1 : 1))),
	},
	{...close, keys: [...close.keys, 'r']},
];

export const replayBindings: Binding[] = [
	{
		keys: [' ', 'p'],
		footer: ['space', 'play, pause'],
		act: inReplay(replay =>
			isAtEnd(replay) ? seekMove(replay, 0, true) : {playback: {...replay, playing: !replay.playing}},
		),
	},
	{
		keys: Object.keys(steps),
		footer: ['←→', 'step'],
		act: inReplay((replay, key) => seekMove(replay, replay.shown.moves.length + steps[key])),
	},
	{
		keys: ['up', '+', '=', 'down', '-'],
		footer: ['↑↓', 'speed'],
		act: inReplay((replay, key) => ({
			playback: {...replay, speed: clamp(replay.speed * (/down|-/.test(key) ? 0.5 : 2), 0.25, 32)},
		})),
	},
	{
		keys: ['r'],
		footer: ['r', 'review'],
		act: inReplay(replay => ({playback: {...replay, playing: false}, command: {type: 'review', match: replay.match}})),
	},
	close,
];
