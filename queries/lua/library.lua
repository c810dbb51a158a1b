-- The methods of strings and files, whose names are too common to guess from.

local string = {}
function string:byte() end
function string:char() return "" end
function string:dump() return "" end
function string:find() end
function string:format() return "" end
function string:gmatch() end
function string:gsub() return "" end
function string:len() end
function string:lower() return "" end
function string:match() return "" end
function string:pack() return "" end
function string:packsize() end
function string:rep() return "" end
function string:reverse() return "" end
function string:sub() return "" end
function string:unpack() end
function string:upper() return "" end

local file = {}
function file:close() end
function file:flush() end
function file:lines() end
function file:read() return "" end
function file:seek() end
function file:setvbuf() end
function file:write() end

local io = { stdin = file, stdout = file, stderr = file }
function io.close() end
function io.flush() end
function io.input() return file end
function io.lines() end
function io.open() return file end
function io.output() return file end
function io.popen() return file end
function io.read() return "" end
function io.tmpfile() return file end
function io.type() end
function io.write() return file end

-- These run code that may be the project's, so what they give is unknown, and not external.
function dofile() end
function load() end
function loadfile() end
function loadstring() end
function pcall() end
function require() end

-- Fields that any table may have.
local table_fields = {
  a = 0, b = 0, col = 0, g = 0, h = 0, height = 0, i = 0, id = 0, line = 0, n = 0, offset = 0, r = 0, row = 0, w = 0,
  width = 0, x = 0, y = 0, z = 0,
}
