import {expect, test} from 'vitest';
import {endCard} from '../../source/tui/screens/game/end-card';
import {played} from '../support/examples';

test.each(['2nd', '3rd', '4th', '10th', '11th', '12th', '13th', '21st', '22nd', '101st', '111th', '123rd'])(
	'a win can be the %s fastest',
	ordinal => {
		const ranking = {type: 'slower', best: 500, rank: Number.parseInt(ordinal, 10), among: 200};
		const {text} = endCard(played('o* ##', ['A2', 'B2']), {ranking});
		expect(text).toBe(`${ordinal} fastest of 200 wins. Your best is 0.50 s.`);
	},
);
