import {Text} from 'ink';
import type {ReactNode} from 'react';
import {footerGap, footerOf} from '../footer';
import type {Props} from './props';

export function Footer({state, theme}: Props): ReactNode {
	const {left, up, right, down} = theme.glyphs;
	const inGlyphs = (keys: string): string =>
		keys.replace('←', left).replace('↑', up).replace('→', right).replace('↓', down);
	const items = footerOf(state).map(({keys, does}) => `${theme.accent(inGlyphs(keys))} ${theme.muted(does)}`);
	return <Text wrap="truncate">{` ${items.join(' '.repeat(footerGap))}`}</Text>;
}
