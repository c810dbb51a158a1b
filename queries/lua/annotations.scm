; The annotations of the Lua language server. Their class names are the same in all files, and may have dots.

; ---- Classes
;
; A class and its fields are several comments, so these patterns read the file's text. Their first regex takes a
; `@class` line, the comments after it up to any `@class` or `@alias`, and the table that the next line assigns.

; ---@class shop.Cart
; local M = {}
; The fields and bases go to the table,
((chunk) @_file
  (#split! @_file
    "(?m)^(?<extension>--- ?@class .*\n(?:--- *(?:@[^ca].*|[^@ \n].*)?\n)*)(?:local )?(?<owner>(?<word>\\w+)) *="))

; and the class is another name for it. If it has the same name, the table itself is known everywhere.
((chunk) @_file
  (#split! @_file
    "(?m)^--- ?@(?:class|enum) (?<_head>.*)\n(?:--- *(?:@[^ca].*|[^@ \n].*)?\n)*(?:local )?(?<type>(?<word>\\w+)) *=")
  (#split! @_head "^(?:[(]\\w+[)] *)?(?<def.type>(?<global>(?<name>[\\w.]+)))")
  (#not-eq? @name @type)
  (#set! hoist))
(((comment) @_doc . (variable_declaration (assignment_statement (variable_list . (_) @_table)) @global))
  (#split! @_doc "^--- ?@(?:class|enum) +(?:[(]\\w+[)] *)?(?<_class>[\\w.]+)")
  (#eq? @_class @_table))

; With no table below it, it is a class of its own.
((chunk) @_file
  (#split! @_file
    "(?m)^ *(?<def.class>--- ?@class .*(?<body>(?:\n *--- *(?:@[^ca].*|[^@ \n].*)?$)*))(?<_table>\n\\w[\\w ]*=)?")
  (#spell! @_table @_table)
  (#eq? @_table "")
  (#split! @def.class "^--- ?@class +(?:[(]\\w+[)] *)?(?<name>(?<global>[\\w.]+))"))

; If the file names it again above a table, it has that table's members too.
((chunk) @_file
  (#split! @_file
    "(?m)^--- ?@class +(?<_class>[\\w.]+).*\n(?:--- *(?:@[^ca].*|[^@ \n].*)?\n)*local (?<_table>\\w+) *=")
  (#split! @_file "(?m)^--- ?@class +(?<base>[\\w.]+).*\n(?:--- *(?:@[^ca].*|[^@ \n].*)?\n)*\n")
  (#eq? @base @_class)
  (#spell! @base @base)
  (#spell! @base @_table)
  (#spell! @word @base)
  (#spell! @skip @base))

; ---@class shop.Cart : shop.Basket, shop.Wheeled
((chunk) @_file
  (#split! @_file "(?m)^ *--- ?@class +(?:[(]\\w+[)] *)?[\\w.]+ *: *(?<_bases>[\\w.]+(?:, *[\\w.]+)*)")
  (#split! @_bases "(?<word>(?<ref.inh>[\\w.]+))"))

; ---@field private owner? shop.Customer. Where code assigns the field too, edges lead there.
((chunk) @_file
  (#split! @_file "(?m)^ *--- ?@field +(?:(?:public|private|protected|package) +)?(?<def.attr>\\w+[?]? .*)")
  (#split! @def.attr
    "^(?<name>(?<declaration>(?<property>\\w+)))[?]? +(?:nil[|])?(?<type>table<[^<>]*>|[\\w.]+(?:\\[\\])?)?"))

; ---@alias shop.Bag shop.Cart
((comment) @_doc
  (#split! @_doc "^--- ?@alias +(?<def.type>(?<name>(?<global>[\\w.]+))(?: +(?<type>[\\w.]+(?:\\[\\])?)\\s*$)?)"))

; ---- Types

; Each name in a type is a reference. The first regex takes the type, which has blanks only after punctuation. The
; second passes over labels and strings. LDoc has the same tags with prose in place of a type, so a name must have a dot
; or a capital. A capital alone is a type parameter.
((comment) @_doc
  (#split! @_doc "^ ?--- ?@(?:param +\\S+|type|alias +\\S+) +(?<_type>(?:[,:|] |\\S)+)")
  (#split! @_type "\\w+[?]?:|\"[^\"]*\"|'[^']*'|(?<word>(?<ref.par>[A-Za-z_][\\w.]*))")
  (#match? @word "^string$|[.]\\w|[A-Z]\\w")
  (#not-any-of? @word "An" "If" "The"))
((comment) @_doc
  (#split! @_doc "^--- ?@return +(?<_type>(?:[,:|] |\\S)+)")
  (#split! @_type "\\w+[?]?:|\"[^\"]*\"|'[^']*'|(?<word>(?<ref.ret>[A-Za-z_][\\w.]*))")
  (#match? @word "^string$|[.]\\w|[A-Z]\\w")
  (#not-any-of? @word "An" "If" "The"))
((chunk) @_file
  (#split! @_file
    "(?m)^ *--- ?@field +(?:(?:public|private|protected|package) +)?\\w+[?]? +(?<_type>(?:[,:|] |\\S)+)")
  (#split! @_type "\\w+[?]?:|\"[^\"]*\"|'[^']*'|(?<word>(?<ref.par>[A-Za-z_][\\w.]*))")
  (#match? @word "^string$|[.]\\w|[A-Z]\\w")
  (#not-any-of? @word "An" "If" "The"))

; shop.Item[] and table<string, shop.Item> hold items.
((comment) @_doc
  (#match? @_doc "^ ?--- ?@(param|return|type|alias) ")
  (#split! @_doc "(?<generic>(?<arg>[\\w.]+)\\[\\])|(?<generic[2]>table<[\\w.]+, *(?<arg[2]>[\\w.]+)>)")
  (#set! type "table"))
((chunk) @_file
  (#split! @_file "(?m)^ *--- ?@field (?<_field>.*)")
  (#split! @_field "(?<generic>(?<arg>[\\w.]+)\\[\\])|(?<generic[2]>table<[\\w.]+, *(?<arg[2]>[\\w.]+)>)")
  (#set! type "table"))

; ---- What has a type. These regexes take a name or a container that may be nil, and no other union.

; ---@param cart shop.Cart
(((comment) @_doc .
  [(function_declaration parameters: (parameters name: (_) @_parameter @of))
   (field value: (function_definition parameters: (parameters name: (_) @_parameter @of)))
   (assignment_statement (expression_list . (function_definition parameters: (parameters name: (_) @_parameter @of))))
   (variable_declaration
     (_ (expression_list . (function_definition parameters: (parameters name: (_) @_parameter @of)))))])
  (#split! @_doc
    "^--- ?@param +(?<_name>\\w+)[?]? +(?:nil[|])?(?<type>table<[^<>]*>|[\\w.]+(?:\\[\\])?)(?:[?]|[|]nil)?(?:\\s|$)")
  (#eq? @_name @_parameter)
  (#not-eq? @_name "self"))

; ---@return shop.Cart. Only the first of several counts, and prose or a vague type says less than the code does.
(((comment) @_doc .
  [(function_declaration) @of
   (field value: (function_definition) @of)
   (assignment_statement (expression_list . (function_definition) @of))
   (variable_declaration (_ (expression_list . (function_definition) @of)))])
  (#split! @_doc "^--- ?@return +(?:nil[|])?(?<returns>table<[^<>]*>|[\\w.]+(?:\\[\\])?)(?:[?]|[|]nil)?(?:[\\s,]|$)")
  (#match? @returns "^string$|[.]\\w|[A-Z]\\w")
  (#not-any-of? @returns "An" "If" "The"))

; ---@type shop.Cart. A table that is written out keeps its own members.
(((comment) @_doc .
  [(assignment_statement (expression_list) @_value) @of
   (variable_declaration (assignment_statement (expression_list) @_value) @of)
   (variable_declaration (variable_list)) @of])
  (#split! @_doc "^--- ?@type +(?:nil[|])?(?<type>table<[^<>]*>|[\\w.]+(?:\\[\\])?)(?:[?]|[|]nil)?(?:\\s|$)")
  (#spell! @_typed @type "=" @_value)
  (#not-match? @_typed "^[\\w.]+=(setmetatable[(])?[{]"))

; M.till = nil ---@type shop.Till. The entry's `rewrite` starts such a comment with a blank.
(([(assignment_statement (expression_list) @_value) @of
   (variable_declaration (assignment_statement (expression_list) @_value) @of)
   (variable_declaration (variable_list)) @of] . (comment) @_doc)
  (#split! @_doc "^ --- ?@type +(?:nil[|])?(?<type>table<[^<>]*>|[\\w.]+(?:\\[\\])?)(?:[?]|[|]nil)?(?:\\s|$)")
  (#spell! @_typed @type "=" @_value)
  (#not-match? @_typed "^[\\w.]+=(setmetatable[(])?[{]"))
