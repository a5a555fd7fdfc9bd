#!/usr/bin/env node
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {compile} from './code-cache';

// Starts the bundle of cli.tsx, from its compiled code where that has been cached.

const filename = join(__dirname, 'program.js');
const program = compile(filename).runInThisContext();
program(require, {url: pathToFileURL(filename).href}, filename);
