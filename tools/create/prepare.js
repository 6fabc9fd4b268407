// npm leaves three files that a new project needs out of every package, so this puts them in under
// another name. It also runs at every `npm install`: it must be quick, and must never fail.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const names = ['.gitignore', '.npmrc', 'package-lock.json'].filter((name) => existsSync(name));
const texts = Object.fromEntries(names.map((name) => [name, readFileSync(name, 'utf8')]));
mkdirSync('tools/create/dist', { recursive: true });
writeFileSync('tools/create/dist/unpackable.json', JSON.stringify(texts));
