import {sizeName} from '../engine/grid';
import {presetNames, presets} from '../engine/kind';
import type {Command} from '../session/commands';
import {bodyRows, bodyTop, clamp} from './layout';
import type {State} from './state';

export type MenuRow = {readonly label: string; readonly detail: string; readonly command: Command};

export function menuOf({session}: State): MenuRow[] {
	const boards = presetNames.map((preset): MenuRow => {
		const {mines, rules} = presets[preset];
		const detail = `${sizeName(presets[preset]).padEnd(6)} ${mines} mines${rules === 'seal' ? ', all to be sealed' : ''}`;
		return {label: preset, detail, command: {type: 'new', wish: {preset}}};
	});
	const toggle = session.kind.noGuess ? '[x] on: logic alone wins every board' : '[ ] off';
	const resume: MenuRow[] = session.resumable
		? [{label: 'resume', detail: session.resumable, command: {type: 'resume', argument: ''}}]
		: [];
	return [
		...resume,
		...boards,
		{label: 'no-guess', detail: toggle, command: {type: 'toggle-no-guess'}},
		{label: 'daily', detail: "today's board, the same for everyone", command: {type: 'daily'}},
		{label: 'load', detail: 'a save code or a file', command: {type: 'load', argument: ''}},
		{label: 'stats', detail: 'your streaks and best times', command: {type: 'stats'}},
	];
}

export type MenuLayout = {
	/** Rows for the title and the greeting, which go first in a low window. */
	readonly bannerRows: number;
	readonly messageRows: number;
	readonly left: number;
	readonly width: number;
	readonly top: number;
	readonly first: number;
	readonly shown: number;
};

export function menuLayoutOf(state: State): MenuLayout {
	const {window, choice} = state.view;
	const {length} = menuOf(state);
	const messageRows = 3;
	const room = bodyRows(window) - messageRows;
	const bannerRows = room - length >= 4 ? 4 : 1;
	const shown = Math.min(length, room - bannerRows);
	const width = Math.min(58, window.columns - 2);
	return {
		bannerRows,
		messageRows,
		width,
		shown,
		left: Math.floor((window.columns - width) / 2),
		top: bodyTop + bannerRows + Math.floor((room - bannerRows - shown) / 2),
		first: clamp(choice - Math.floor(shown / 2), 0, length - shown),
	};
}
