// Bundles the extension into dist, with its licence and those of the libraries inside it.
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

const { metafile } = esbuild.buildSync({
  entryPoints: ['extension.js'],
  outdir: 'dist',
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  target: 'node18',
  external: ['vscode'],
});

const libraries = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
const notices = [...libraries].sort().map((folder) => {
  const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `######## ${path.basename(folder)} ########\n\n${fs.readFileSync(path.join(folder, licence), 'utf8')}`;
});
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join('\n'));
fs.copyFileSync('../../LICENSE', 'dist/LICENSE.txt');
