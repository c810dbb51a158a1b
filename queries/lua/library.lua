-- The methods of strings and files, whose names are too common to guess from.

local string = {}
function string:byte() end
function string:find() end
function string:format() return "" end
function string:gmatch() end
function string:gsub() return "" end
function string:len() end
function string:lower() return "" end
function string:match() return "" end
function string:rep() return "" end
function string:reverse() return "" end
function string:sub() return "" end
function string:upper() return "" end

local file = {}
function file:close() end
function file:flush() end
function file:lines() end
function file:read() end
function file:seek() end
function file:setvbuf() end
function file:write() end
