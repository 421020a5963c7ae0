-- Edits a pack through Neovim's own client. test_neovim.py runs it in the pack's folder.
local FUNCTION = 'data/downs/worldgen/density_function/hills.json'
local PATIENCE = 60000

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 10), 'no ' .. what .. ' in ' .. vim.inspect(vim.diagnostic.get()))
  io.write(what, '\n')
end

local function codes()
  return table.concat(vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(0)), ' ')
end

local function session()
  local exit_code
  local id = vim.lsp.start_client({
    cmd = { vim.env.TOOL, 'lsp' },
    root_dir = vim.fn.getcwd(),
    on_exit = function(code) exit_code = code end,
  })
  local function ask(method, more)
    local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(), more or {})
    local answer = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, PATIENCE)[id]
    assert(not answer.error, vim.inspect(answer.error))
    return answer.result
  end

  vim.cmd('edit ' .. FUNCTION)
  vim.lsp.buf_attach_client(0, id)
  vim.cmd([[3substitute/"noise": "downs:hills"/"_": "😀é", "noise": "downs:hils"/]])
  await('finding in unsaved text', function() return codes() == 'unbound-reference' end)
  local found = vim.diagnostic.get(0)[1]
  assert(vim.fn.getline(3):sub(found.col + 1, found.end_col) == '"downs:hils"', vim.inspect(found))

  vim.api.nvim_win_set_cursor(0, { 3, found.col + 2 })
  assert(vim.tbl_contains(vim.tbl_map(function(item) return item.label end, ask('completion')), 'downs:hills'))
  local fixes = ask('codeAction', { range = vim.lsp.util.make_range_params().range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, 'utf-16')
  await('quick fix', function() return codes() == '' end)
  assert(ask('hover').contents.value:find("This pack's noise `downs:hills`", 1, true))
  assert(vim.endswith(ask('definition')[1].uri, 'worldgen/noise/hills.json'))

  vim.lsp.util.apply_workspace_edit(ask('rename', { newName = 'downs:knolls' }), 'utf-16')
  vim.cmd('buffer ' .. FUNCTION)
  vim.cmd([[1substitute/{/{"type": "add", "right": -15, "left": {/]])
  vim.cmd([[$substitute/}/}}/]])
  vim.cmd('wall')
  await('probe after a save', function() return codes() == 'void-terrain' end)

  vim.lsp.stop_client(id)
  await('exit', function() return exit_code == 0 end)
end

local is_done, problem = pcall(session)
io.write(is_done and '' or problem, '\n')
vim.cmd(is_done and 'qall!' or 'cquit')
