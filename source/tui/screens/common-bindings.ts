import type {Command} from '../../session/commands';
import type {Action} from '../input/actions';
import type {Pointer} from '../terminal/input';
import type {Binding, Context} from './screen';

/** A binding that needs nothing of its screen, and so fits any. */
export type CommonBinding = Omit<Binding<never>, 'act' | 'when' | 'label'> & {
	readonly label?: string;
	act(): {command?: Command; closes?: boolean};
};

export function commandBinding(action: Action, label: string | undefined, command: Command): CommonBinding {
	return {actions: [action], label, act: () => ({command})};
}

export const help = commandBinding('help', 'help', {type: 'help'});
export const quit = commandBinding('quit', 'quit', {type: 'quit'});

export function closeBinding(label: string, ...actions: Action[]): CommonBinding {
	return {actions, label, act: () => ({closes: true})};
}

/** A release on the row on which the button went down. A drag from elsewhere is no click. */
export const isClick = (pointer: Pointer, {pressedAt}: Context): boolean =>
	pointer.event === 'release' && pointer.button === 'left' && pointer.y === pressedAt?.y;
