-- Have pandoc read the LaTeX in a page of Markdown. What it does not know stays raw.

local function read(raw)
  -- These would read other files.
  local reaches_out = raw.text:match("\\%a*input") or raw.text:match("\\include[^g]") or raw.text:match("\\%a*import")
    or raw.text:match("\\subfile") or raw.text:match("\\usepackage") or raw.text:match("\\documentclass")
  if raw.format:match("tex$") and not reaches_out then
    local is_read, document = pcall(pandoc.read, raw.text, "latex+raw_tex")
    return is_read and document.blocks or nil
  end
end

function RawBlock(raw)
  local blocks = read(raw)
  local name, body = raw.text:match("^\\begin{([%w*]+)}(.*)\\end{[%w*]+}%s*$")
  if name and blocks and #blocks == 1 and blocks[1].t == "RawBlock" and not name:match("picture") then
    -- An environment that pandoc does not know holds text that it does.
    body = body:gsub("^%b[]", ""):gsub("^{[%d.]+%s*\\?%a*}", "")
    local inside = read(pandoc.RawBlock("tex", body))
    return inside and pandoc.walk_block(pandoc.Div(inside, {class = name}), {RawBlock = RawBlock})
  end
  return blocks
end

function RawInline(raw)
  local blocks = read(raw)
  if blocks and #blocks == 1 and blocks[1].t == "Para" then
    return blocks[1].content
  end
end
