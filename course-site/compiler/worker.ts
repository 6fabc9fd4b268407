// The worker's script.
import { expose } from 'comlink';
import { Compiler } from './compiler.ts';
import { GameCompiler } from './game-compiler.ts';

expose({ Compiler, GameCompiler });
