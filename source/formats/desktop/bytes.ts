import {type Failure, fail, ok, type Result} from '../../engine/result';

/** This is thrown to stop reading from any depth, and `readBytes` always catches it. */
class Refusal extends Error {
	constructor(readonly failure: Failure) {
		super(failure.message);
	}
}

/** Reads big-endian numbers, and never past the end. */
export class Bytes {
	position = 0;

	constructor(
		readonly all: Uint8Array,
		private readonly name: string,
	) {}

	/** No message may hold bytes of the file, which can be personal. */
	refuse(fault: string, cause: Failure['cause'] = 'malformed'): never {
		throw new Refusal(fail(cause, `The ${this.name} replay ${fault}.`));
	}

	/** Refuses a file that is valid but not supported. */
	refuseUnsupported(fault: string): never {
		return this.refuse(fault, 'wrong-format');
	}

	cutOff(): never {
		return this.refuse('is cut off', 'cut-off');
	}

	take(length: number): Uint8Array {
		if (this.position + length > this.all.length) this.cutOff();
		this.position += length;
		return this.all.subarray(this.position - length, this.position);
	}

	unsigned(length = 1): number {
		if (this.position + length > this.all.length) this.cutOff();
		let value = 0;
		for (let left = length; left > 0; left--) value = value * 256 + (this.all[this.position++] ?? 0);
		return value;
	}

	signed16(): number {
		return (this.unsigned(2) << 16) >> 16;
	}

	/** Returns the bytes before the next one of this value, and skips that one too. */
	until(end: number): Uint8Array {
		const index = this.all.indexOf(end, this.position);
		return index < 0 ? this.cutOff() : this.take(index + 1 - this.position).subarray(0, -1);
	}
}

export const asciiOf = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

export function readBytes<T>(all: Uint8Array, name: string, read: (bytes: Bytes) => T): Result<T> {
	try {
		return ok(read(new Bytes(all, name)));
	} catch (error) {
		if (error instanceof Refusal) return error.failure;
		throw error;
	}
}
