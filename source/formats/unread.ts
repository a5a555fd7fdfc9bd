import {fail} from '../engine/result';
import {tidy} from '../engine/text';
import {hasExtension} from './desktop/recording';
import type {Format} from './format';

// These formats are recognised only to be refused by name, with none of their bytes in a message.

function refused(name: string, recognise: Format['recognise']): Format {
	const message = `It is ${name}, which is not read. Replays can be .avf, .evf, .rmv, or this game's own.`;
	return {name, holds: 'recording', recognise, read: () => fail('wrong-format', message)};
}

const mvfSignature = [0x11, 0x4d];

export const mvf = refused('an .mvf replay of Minesweeper Clone', source => {
	const isSigned = mvfSignature.every((byte, place) => source.bytes?.[place] === byte);
	return isSigned || hasExtension(source, '.mvf') ? 'perhaps' : undefined;
});

export const rawvf = refused('a .rawvf replay', source => {
	if (/^RawVF_Version/i.test(tidy(source.text.slice(0, 40)))) return 'surely';
	return hasExtension(source, '.rawvf') ? 'perhaps' : undefined;
});

export const unknownBinary = refused('a file of an unknown kind', ({text, bytes}) => {
	const start = text.slice(0, 200);
	const strangeCount = start.replace(/[ -~\t\r\n]/g, '').length;
	return bytes && (start.includes('\0') || strangeCount > start.length / 4) ? 'perhaps' : undefined;
});
