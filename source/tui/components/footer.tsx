import {Text} from 'ink';
import type {ReactNode} from 'react';
import {footerGap, footerOf} from '../footer';
import type {Props} from './props';

export function Footer({state, theme}: Props): ReactNode {
	const items = footerOf(state).map(({keys, does}) => `${theme.accent(keys)} ${theme.muted(does)}`);
	return <Text wrap="truncate">{` ${items.join(' '.repeat(footerGap))}`}</Text>;
}
