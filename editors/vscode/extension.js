// Starts `worldlint lsp` and `worldlint view`. All else is the server's work.
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline');
const spawn = require('cross-spawn');
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');
const which = require('which');

let client;
let viewer;
let restarted = Promise.resolve();

/** A function that runs worldlint, or nothing if it is not installed, which the user is then told. */
async function launcher() {
  const settings = vscode.workspace.getConfiguration('worldlint');
  const named = settings.get('path');
  const program = (path.isAbsolute(named) || path.basename(named) === named) && (await which(named, { nothrow: true }));
  if (!program) {
    vscode.window
      .showErrorMessage(
        `worldlint was not found as "${named}". Put its bin folder on the PATH, or set worldlint.path to the launcher's absolute path.`,
        'Open Settings',
      )
      .then((chosen) => chosen && vscode.commands.executeCommand('workbench.action.openSettings', 'worldlint.path'));
    return undefined;
  }
  // cross-spawn quotes the arguments of a .cmd file. cmd looks for java in its working folder first, so that is not the pack's.
  return (command, ...rest) => spawn(program, [command, ...settings.get('arguments'), ...rest], { cwd: os.homedir(), windowsHide: true });
}

async function stop() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) {
    await running.dispose();
  }
}

async function start(output) {
  await stop();
  const run = await launcher();
  if (run) {
    client = new LanguageClient('worldlint', 'worldlint', async () => run('lsp', '--stdio'), {
      documentSelector: [{ scheme: 'file', pattern: '**/{*.json,pack.mcmeta,worldlint.toml}' }],
      outputChannel: output,
    });
    await client.start();
  }
}

/** The file in the editor if it lies in a pack, and else a folder of the workspace. */
async function subject() {
  const file = vscode.window.activeTextEditor?.document.uri;
  if (file?.scheme === 'file' && /\/(data\/.+|pack\.mcmeta)$/.test(file.path) && vscode.workspace.getWorkspaceFolder(file)) {
    return file.fsPath;
  }
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) {
    vscode.window.showErrorMessage('worldlint: Open the folder of a pack first.');
    return undefined;
  }
  return (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri.fsPath;
}

async function view(output) {
  const run = await launcher();
  const pack = run && (await subject());
  if (!pack) {
    return;
  }
  viewer?.kill();
  const started = run('view', pack);
  viewer = started;
  let said = '';
  started.stderr.setEncoding('utf8').on('data', (text) => {
    said = (said + text).slice(-2000);
    output.append(text);
  });
  started.on('error', (error) => (said += error.message));
  started.on('close', () => started.killed || vscode.window.showErrorMessage(`worldlint view has stopped. ${said.trim()}`));
  readline.createInterface(started.stdout).once('line', (address) => vscode.env.openExternal(vscode.Uri.parse(address)));
}

exports.activate = (context) => {
  const output = vscode.window.createOutputChannel('worldlint');
  // One after the other, so that two servers never run. The client reports a failed start itself.
  const restart = () => (restarted = restarted.then(() => start(output)).catch((error) => output.appendLine(String(error))));
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand('worldlint.view', () => view(output)),
    vscode.commands.registerCommand('worldlint.restart', restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('worldlint') && restart()),
  );
  return restart();
};

exports.deactivate = () => {
  viewer?.kill();
  return stop();
};
