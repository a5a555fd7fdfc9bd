import {type Binding, bindingsNow} from './bindings';
import type {State} from './state';

export type FooterItem = {readonly binding: Binding; readonly keys: string; readonly does: string; readonly x: number};

export const footerGap = 2;

/** The keys that work now, as many as fit. The last two, help and the way out, stay longest. */
export function footerOf(state: State): FooterItem[] {
	const items = bindingsNow(state).flatMap(binding =>
		binding.footer ? [{binding, keys: binding.footer[0], does: binding.footer[1]}] : [],
	);
	const widthOf = (some: typeof items): number =>
		some.reduce((sum, {keys, does}) => sum + keys.length + 1 + does.length + footerGap, 0);
	while (widthOf(items) > state.view.window.columns && items.length > 1) items.splice(items.length > 2 ? -3 : -1, 1);
	return items.map((item, index) => ({...item, x: 1 + widthOf(items.slice(0, index))}));
}
