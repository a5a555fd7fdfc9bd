#!/usr/bin/env node
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';

// Starts the bundle of cli.tsx from the code that the build compiled. Another version of Node ignores that code and
// compiles the bundle itself, which is only slower.

const filename = join(__dirname, 'program.js');
const cachedData = readFileSync(join(__dirname, 'program.cache'));
const program = new Script(readFileSync(filename, 'utf8'), {filename, cachedData}).runInThisContext();
program(require, {url: pathToFileURL(filename).href}, filename);
