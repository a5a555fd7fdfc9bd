// Stands in for @alcalzone/ansi-tokenize, which knows every escape sequence and pays for that on each character.
export {joinCharacters as styledCharsToString, splitCharacters as styledCharsFromTokens} from './styled-text';

export const tokenize = (text: string): string => text;
