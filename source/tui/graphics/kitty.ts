import {deflateSync} from 'node:zlib';
import {moveTo} from '../terminal/painter';
import type {Canvas} from './canvas';
import type {DrawImage, PlacedImage, Protocol} from './protocol';

// kitty's graphics protocol: each image is sent once, and is then placed by its id. Text does not erase a placement.

/** `q=2` asks the terminal not to answer. */
const command = (keys: string, data = ''): string => `\x1B_G${keys},q=2${data && `;${data}`}\x1B\\`;

const longestChunk = 4096;

function transmit(id: number, {width, height, pixels}: Canvas): string {
	const bytes = Buffer.alloc(pixels.length * 3);
	for (let index = 0; index < pixels.length; index++) bytes.writeUIntBE(pixels[index] ?? 0, index * 3, 3);
	const data = deflateSync(bytes).toString('base64');
	let output = '';
	for (let start = 0; start < data.length; start += longestChunk) {
		const end = start + longestChunk;
		const header = start === 0 ? `a=t,i=${id},f=24,o=z,s=${width},v=${height},` : '';
		output += command(`${header}m=${Number(end < data.length)}`, data.slice(start, end));
	}
	return output;
}

/** A placement is known by its image and its own id together. No window has this many columns. */
const placementOf = ({x, y, cell}: PlacedImage): string => `i=${cell.id},p=${y * 4096 + x + 1}`;

export function kittyProtocol(draw: DrawImage): Protocol {
	const transmitted = new Set<number>();

	function place(image: PlacedImage): string {
		const {id} = image.cell;
		const data = transmitted.has(id) ? '' : transmit(id, draw(image.cell));
		transmitted.add(id);
		// `C=1` leaves the caret where it is, so that the screen cannot scroll.
		return data + moveTo(image) + command(`a=p,${placementOf(image)},C=1`);
	}

	return {
		show: images => images.map(place).join(''),
		remove: images => images.map(image => command(`a=d,d=i,${placementOf(image)}`)).join(''),
		removeAll(): string {
			// The capital `I` frees the image's data too.
			const output = [...transmitted].map(id => command(`a=d,d=I,i=${id}`)).join('');
			transmitted.clear();
			return output;
		},
	};
}
