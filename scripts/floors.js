// Holds the source of a project, by default this one, to the rules in .dependency-cruiser.js.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise } from 'dependency-cruiser';
import rules from '../.dependency-cruiser.js';
import { root, SOURCE_FOLDERS } from './project.js';

const project = process.argv[2] ?? root;
const copy = mkdtempSync(join(tmpdir(), 'waylog-floors-'));
/** @type {Map<string, string>} */
const typeFiles = new Map();
const faults = [];

for (const folder of SOURCE_FOLDERS) {
  for (const name of readdirSync(join(project, folder), { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (!/\.(ts|svelte)$/.test(name)) continue;
    const text = readFileSync(join(project, path), 'utf8');
    // The cruiser would compile a component, and so lose its type imports. It gets the scripts alone.
    const scripts = [...text.matchAll(/^<script.*?>$(.*?)^<\/script>/gms)].map(([, code]) => code);
    const [file, code] = name.endsWith('.ts') ? [path, text] : [`${path}.ts`, scripts.join('')];
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);

    if (folder !== 'src') continue;
    for (const [, type = ''] of text.matchAll(/^export (?:type|interface|class) (\w+)/gm)) {
      if (typeFiles.has(type))
        faults.push(`${type} is in both ${typeFiles.get(type)} and ${path}.`);
      typeFiles.set(type, path);
    }
  }
}

process.chdir(copy);
const options = { ...rules.options, ruleSet: rules, validate: true, outputType: 'err' };
const { output, exitCode } = await cruise(SOURCE_FOLDERS, /** @type {any} */ (options));
process.chdir(root);
rmSync(copy, { recursive: true });
console.log([output, ...faults].join('\n').trim());
process.exitCode = exitCode > 0 || faults.length > 0 ? 1 : 0;
