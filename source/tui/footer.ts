import {type Action, shortKeyName} from './input/actions';
import {keysFor} from './input/binding-keys';
import {bindingsNow, labelOf} from './input/keys';
import {type Point, screenRows} from './look/geometry';
import type {Binding, Button} from './screens/screen';
import {definitionOf, modeOf, type Screen} from './screens/table';
import {frontScreenOf, type View} from './view';

type Label = {
	readonly binding: Binding<Screen>;
	readonly actions: readonly Action[];
	readonly keys: string;
	/** What the keys do, such as "reveal". */
	readonly does: string;
};

/** `x` is the column at which the label starts. */
export type FooterItem = Label & {readonly x: number};

export const footerGap = 2;

const widthOf = ({keys, does}: Label): number => keys.length + 1 + does.length;

const totalWidth = (labels: readonly Label[]): number =>
	labels.reduce((sum, label) => sum + widthOf(label) + footerGap, 0);

const screenButtons = (view: View): readonly Button<Screen>[] =>
	definitionOf(frontScreenOf(view)).buttonsOf?.(frontScreenOf(view), view.context) ?? [];

function labelsOf(view: View): Label[] {
	const screen = frontScreenOf(view);
	const mode = modeOf(screen, view.context);
	const actionsOnButtons = screenButtons(view).map(({standsFor}) => standsFor);
	const bindings = bindingsNow(screen, view.context).filter(
		({actions}) => !actionsOnButtons.includes(actions[0] ?? 'accept'),
	);
	const labels = bindings.flatMap(binding => {
		const actions = binding.labelledKeys ?? binding.actions.slice(0, 1);
		const firstKeys = actions.flatMap(action => keysFor(action, binding, mode, view.context).slice(0, 1));
		const keys = firstKeys.map(shortKeyName).join('');
		const does = labelOf(binding, screen, view.context);
		return does && keys ? [{binding, actions, keys, does}] : [];
	});
	// A key is labelled once, by its first binding, since that is the one that acts.
	return labels.filter(label => labels.find(({keys}) => keys === label.keys) === label);
}

/** A narrower window shows only the TYPING tag, which is the state that may surprise a player. */
const minColumnsForKeysTag = 72;

/** On a board, letters are either keys or text. The footer starts with a tag that says which. */
export function stateTagOf(view: View): string {
	const screen = frontScreenOf(view);
	const isOnBoard = definitionOf(screen).withoutPrompt !== undefined || view.context.run?.text !== undefined;
	if (!isOnBoard) return '';
	if (modeOf(screen, view.context).isTyping) return 'TYPING';
	return view.context.window.columns >= minColumnsForKeysTag ? 'KEYS' : '';
}

/** Returns as many labels of the active keys as fit. The last three lead to other screens, so they are dropped last. */
export function footerOf(view: View): FooterItem[] {
	let labels = labelsOf(view);
	const tag = stateTagOf(view);
	const indent = tag ? tag.length + 1 : 0;
	while (indent + totalWidth(labels) > view.context.window.columns && labels.length > 1) {
		const droppable = labels.filter(({binding}) => !binding.footerSwitch);
		const arrows = droppable.find(({actions}) => actions.length === 4);
		const dropped = droppable.length > 4 ? droppable.at(-4) : (arrows ?? droppable[1] ?? droppable[0]);
		labels = labels.filter(label => label !== dropped);
	}
	return labels.map((label, index) => ({x: 1 + indent + totalWidth(labels.slice(0, index)), ...label}));
}

/** In a label with several keys, each key is a button. With two keys, a click on the text acts as the second. */
function buttonsOfItem({binding, actions, keys, does, x}: FooterItem, y: number): Button<Screen>[] {
	const button = (action: Action | undefined, left: number, columns: number): Button<Screen>[] =>
		action
			? [
					{
						x: left,
						y,
						columns,
						name: `${action} ${does}`,
						act: (screen, context) => binding.footerSwitch?.flip(screen) ?? binding.act(screen, context, action),
					},
				]
			: [];
	if (actions.length === 1) return button(actions[0], x, keys.length + 1 + does.length);
	const keyButtons =
		keys.length === actions.length ? actions.flatMap((action, index) => button(action, x + index, 1)) : [];
	return [...keyButtons, ...button(actions.length === 2 ? actions[1] : undefined, x + keys.length, 1 + does.length)];
}

export function buttonAt(view: View, {x, y}: Point): Button<Screen> | undefined {
	const isOnFooter = y === screenRows(view.context.window);
	const buttons = isOnFooter ? footerOf(view).flatMap(item => buttonsOfItem(item, y)) : screenButtons(view);
	return buttons.find(button => y === button.y && x >= button.x && x < button.x + button.columns);
}
