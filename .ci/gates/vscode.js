// Runs the packaged extension with a stand-in for VS Code's own module. Its language client and the server are real.
const assert = require('node:assert');
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { fileURLToPath, pathToFileURL } = require('node:url');

const [extension, tool, pack] = process.argv.slice(2);
const settings = { path: 'no-such-worldlint', arguments: ['--offline'] };
const commands = new Map();
const diagnostics = new Map();
const errors = [];
const opened = [];
const disposable = { dispose() {} };

/** Whatever the stand-in does not define can be called, extended or listened to, and does nothing. */
const inert = (defined) =>
  new Proxy(defined, {
    get: (own, name) => (name in own ? own[name] : /^[A-Z]/.test(String(name)) ? (own[name] = class {}) : () => disposable),
  });

class EventEmitter {
  listeners = [];
  event = (listener, self) => (this.listeners.push(listener.bind(self)), disposable);
  fire = (value) => this.listeners.forEach((listener) => listener(value));
  dispose() {}
}

const parse = (text) => ({
  scheme: new URL(text).protocol.slice(0, -1),
  path: decodeURIComponent(new URL(text).pathname),
  fsPath: text.startsWith('file:') ? fileURLToPath(text) : '',
  toString: () => text,
});
const uri = (file) => parse(pathToFileURL(file).href);
const folder = { uri: uri(pack), name: 'pack', index: 0 };
const file = path.join(pack, 'data/downs/worldgen/density_function/hills.json');
const unsaved = fs.readFileSync(file, 'utf8').replace('downs:hills', 'downs:hils');
const document = { uri: uri(file), languageId: 'json', version: 1, getText: () => unsaved };
const configured = new EventEmitter();

const vscode = inert({
  version: '1.82.0',
  EventEmitter,
  Uri: { parse, file: uri },
  Diagnostic: class {
    constructor(range, message) {
      this.message = message;
    }
  },
  CodeActionKind: inert({}),
  CancellationTokenSource: class {
    token = { isCancellationRequested: false };
    cancel() {}
  },
  env: { appName: 'test', language: 'en', openExternal: (address) => opened.push(address.toString()) },
  commands: { registerCommand: (name, run) => (commands.set(name, run), disposable) },
  languages: inert({
    match: () => 1,
    createDiagnosticCollection: () => inert({ set: (where, found) => diagnostics.set(where.fsPath, found) }),
  }),
  window: inert({
    activeTextEditor: { document },
    tabGroups: inert({ all: [] }),
    createOutputChannel: () => inert({ append: console.log, appendLine: console.log }),
    showErrorMessage: async (text) => void errors.push(text),
  }),
  workspace: inert({
    workspaceFolders: [folder],
    textDocuments: [document],
    getWorkspaceFolder: () => folder,
    getConfiguration: () => ({ get: (key, absent) => settings[key] ?? absent }),
    onDidChangeConfiguration: configured.event,
  }),
});
const load = Module._load;
Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));

async function until(what, condition) {
  for (let waited = 0; !(await condition()); waited += 50) {
    assert(waited < 60000 && errors.length === 0, `no ${what}; errors: ${errors}`);
    await sleep(50);
  }
  console.log(what);
}

async function main() {
  const { activate, deactivate } = require(extension);
  await activate({ subscriptions: [] });
  await until('missing launcher', () => errors.length > 0);
  assert.match(errors.pop(), /not found as "no-such-worldlint".*worldlint\.path/);

  settings.path = tool;
  configured.fire({ affectsConfiguration: (section) => section === 'worldlint' });
  await until('finding in unsaved text', () => diagnostics.get(file)?.[0]?.code === 'unbound-reference');

  await commands.get('worldlint.view')();
  await until('map', () => opened.length > 0);
  assert.match(await (await fetch(opened[0])).text(), /<html/);

  await deactivate();
  await until('stopped', () => fetch(opened[0]).then(() => false, () => true));
  assert.deepEqual(errors, []);
}

main().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
