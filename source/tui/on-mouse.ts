import {columnOf, rowOf} from '../engine/grid';
import {directions} from './cursor';
import {isEmpty} from './field';
import {footerOf} from './footer';
import type {Mouse} from './input';
import {cellAt, clamp} from './layout';
import {menuLayoutOf, menuOf} from './menu';
import {onKey} from './on-key';
import {boardOf, type Effect, type Screen, type State, screenOf} from './state';

const showsBoard: readonly Screen[] = ['play', 'prompt', 'over'];
const wheelStep = 3;

/** Something under the pointer: what a press on it does, and what a release on it does after that press. */
type Target = {readonly id: string; readonly press?: Effect; readonly release?: Effect};

function footerTarget(state: State, {x, button}: Mouse): Target | undefined {
	const item = footerOf(state).find(item => x >= item.x && x <= item.x + item.keys.length + item.does.length);
	// A label that stands for several directions is no button.
	if (!item || button !== 'left' || /[←↑]/.test(item.keys)) return undefined;
	return {id: item.does, release: item.binding.act(state, item.binding.keys[0])};
}

function menuTarget(state: State, {x, y, button}: Mouse): Target | undefined {
	const {left, width, top, first, shown} = menuLayoutOf(state);
	if (button !== 'left' || x < left || x >= left + width || y < top || y >= top + shown) return undefined;
	const choice = first + y - top;
	return {id: `row ${choice}`, release: {choice, field: undefined, command: menuOf(state)[choice].command}};
}

function cellTarget(state: State, mouse: Mouse): Target | undefined {
	const board = boardOf(state);
	const {scroll, field} = state.view;
	const cell = board && cellAt(board.layout, board.game, scroll, mouse);
	if (cell === undefined) return undefined;
	const id = `${mouse.button} ${cell}`;
	const point: Effect = {cursor: cell, scroll, field: field && !isEmpty(field) ? field : undefined};
	if (state.session.ending) return {id, press: point};
	if (mouse.button === 'right' || mouse.ctrl) {
		return {id: `seal ${cell}`, press: {...point, command: {type: 'move', action: 'seal', cell}}};
	}
	const action = mouse.button === 'middle' ? 'chord' : 'reveal';
	return {id, press: point, release: {command: {type: 'move', action, cell}}};
}

function targetOf(state: State, mouse: Mouse): Target | undefined {
	const screen = screenOf(state);
	if (screen === 'small') return undefined;
	if (mouse.y === state.view.window.rows - 1) return footerTarget(state, mouse);
	if (screen === 'welcome') return menuTarget(state, mouse);
	if (screen === 'paused') return {id: 'pause', release: {command: {type: 'unpause'}}};
	return showsBoard.includes(screen) ? cellTarget(state, mouse) : undefined;
}

function onWheel(state: State, way: string, sideways: boolean): Effect {
	const screen = screenOf(state);
	const board = boardOf(state);
	const turn = directions[way];
	if (screen === 'page') return {pageTop: state.view.pageTop + turn.y * wheelStep};
	if (screen === 'welcome' && turn.y) return onKey(state, way);
	if (!board || !(showsBoard.includes(screen) || state.view.playback)) return {};

	const {game, layout} = board;
	const {scroll, cursor} = state.view;
	const {width, height} = layout.shown;
	const step = sideways || height === game.height ? {x: turn.x + turn.y, y: 0} : turn;
	const x = clamp(scroll.x + step.x * wheelStep, 0, game.width - width);
	const y = clamp(scroll.y + step.y * wheelStep, 0, game.height - height);
	// The cursor comes along, so that space never reveals a cell out of sight.
	const row = clamp(rowOf(game, cursor), y, y + height - 1);
	return {scroll: {x, y}, cursor: row * game.width + clamp(columnOf(game, cursor), x, x + width - 1)};
}

export function onMouse(state: State, mouse: Mouse): Effect {
	if (mouse.button.startsWith('wheel-')) return onWheel(state, mouse.button.slice('wheel-'.length), mouse.shift);
	const target = targetOf(state, mouse);
	if (!mouse.released) return {...target?.press, pressed: target?.id};
	return {...(target?.id === state.view.pressed && target?.release), pressed: undefined};
}
