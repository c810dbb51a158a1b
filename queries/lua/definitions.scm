; What Lua code declares.

(comment) @doc
(variable_declaration) @wrapper

; ---- Imports, ahead of the variables that they look like

; local prices = require("shop.prices"), local gross = require("shop.prices").gross
((variable_declaration (assignment_statement
  (variable_list . name: (identifier) @import.alias .)
  (expression_list .
    [(function_call name: (_) @_require arguments: (arguments . (string content: (_) @import.file) .))
     (dot_index_expression
       table: (function_call name: (_) @_require arguments: (arguments . (string content: (_) @import.file) .))
       field: (_) @import.name)]))) @import
  (#eq? @_require "require"))

; local Till, and further down function M.init() Till = require("shop.till") end
((chunk
  (variable_declaration (variable_list . name: (identifier) @import.alias .)) @import @lazy
  (function_declaration body: (block (assignment_statement
    (variable_list . name: (identifier) @_later .)
    (expression_list .
      (function_call name: (_) @_require arguments: (arguments (string content: (_) @import.file))))))))
  (#eq? @import.alias @_later)
  (#eq? @_require "require"))

; local found, prices = pcall(require, "shop.prices")
((variable_declaration (assignment_statement
  (variable_list . name: (_) . name: (identifier) @import.alias)
  (expression_list . (function_call
    name: (_) @_pcall
    arguments: (arguments . (identifier) @_require . (string content: (_) @import.file)))))) @import
  (#eq? @_pcall "pcall")
  (#eq? @_require "require"))

; local Cart = setmetatable({}, { __index = require("shop.basket") }): the path serves as the name of the base.
((chunk (variable_declaration (assignment_statement (expression_list . (function_call arguments: (arguments
  (table_constructor . (field name: (_) @_key value: (function_call
    name: (_) @_require
    arguments: (arguments (string content: (_) @import.file @import.alias @word)))) .)))))) @import)
  (#eq? @_key "__index")
  (#eq? @_require "require"))
((chunk (variable_declaration (assignment_statement (expression_list . (function_call arguments: (arguments
  (table_constructor . (field name: (_) @_key value: (function_call (arguments (string content: (_) @base)))) .)))))))
  (#eq? @_key "__index"))

; require("lint").setup() as a statement or as a local's value, and Lint = require("lint"). The module gets a name that
; no code can spell, so that the members of an outside one are external and not guessed. That name would not be in scope
; in the value of a member or a class.
([(chunk
    [(function_call name: (_ table:
       (function_call name: (_) @skip arguments: (arguments . (string content: (_) @import.file) .) @import) @same))
     (function_call name: (_ table: (_ table:
       (function_call name: (_) @skip arguments: (arguments . (string content: (_) @import.file) .) @import) @same)))
     (assignment_statement (variable_list . name: (identifier) .) (expression_list .
       (function_call name: (_) @skip arguments: (arguments . (string content: (_) @import.file) .) @import) @same .))])
  (block
    [(function_call name: (_ table:
       (function_call name: (_) @skip arguments: (arguments . (string content: (_) @import.file) .) @import) @same))
     (variable_declaration (_ (expression_list . (function_call name: (_ table:
       (function_call name: (_) @skip arguments: (arguments . (string content: (_) @import.file) .) @import) @same)))))])]
  (#eq? @skip "require")
  (#spell! @import.alias "(" @import.file ")")
  (#spell! @word @import.alias)
  (#spell! @inner @import.alias))

((function_call name: (_) @_require arguments: (arguments . (string content: (_) @import.file) .)) @import
  (#eq? @_require "require")
  (#set! bind "nothing"))

; local gross = prices.gross, local net, gross = prices.net, prices.gross
((chunk (variable_declaration (assignment_statement
  (variable_list name: (identifier) @name)
  (expression_list (dot_index_expression field: (_) @_field) @value)) @alias))
  (#eq? @name @_field))

; In a function, a local that is assigned again is no mere name for its first value,
((block (variable_declaration (assignment_statement
  (variable_list . name: (identifier) @name .)
  (expression_list . (dot_index_expression field: (_) @_field) @value .)) @local)) @_block
  (#eq? @name @_field)
  (#split! @_block "(?m)(?:^|\\b(?:then|else|do) )\\s*(?<_assigned>\\w+) *= .*[^,\\s]$")
  (#eq? @_assigned @name))

; but another is, if the function goes on to call it.
((block (variable_declaration (assignment_statement
  (variable_list name: (identifier) @name)
  (expression_list (dot_index_expression field: (_) @_field) @value)) @alias)) @_block
  (#eq? @name @_field)
  (#split! @_block "(?:[^\\w.:]|[.][.])(?<_called>\\w+) ?[(]")
  (#eq? @_called @name))

; local append = table.insert
((variable_declaration (assignment_statement
  (variable_list name: (identifier) @name @_name_place)
  (expression_list (dot_index_expression table: (_) @_library) @value @_value_place)) @alias)
  (#match? @value "^(string|table)[.]\\w+$")
  (#resolves-to? @_library "string" "table")
  (#number! @_name_place)
  (#number! @_value_place)
  (#eq? @_name_place @_value_place))

; ---- What a module returns

; return { gross = gross, net = function() ... end }
((chunk (return_statement (expression_list . (table_constructor
  (field . name: (identifier) @name value: [(identifier) (dot_index_expression)] @value) @alias))))
  (#set! export_only))
(chunk (return_statement (expression_list . (table_constructor
  (field . name: (identifier) @name value: (_) @value) @def.variable @export))))

; return function(options) ... end
((chunk (return_statement (expression_list . (function_definition) @value)) @def.variable @export)
  (#set! name "(module)"))

; return M, return setmetatable(M, ...)
((chunk (return_statement (expression_list .
  [(identifier) @value
   (dot_index_expression) @value
   (function_call name: (_) @_wraps arguments: (arguments . (identifier) @value))])) @alias)
  (#eq? @_wraps "setmetatable")
  (#set! name "(module)")
  (#set! export_only))
((chunk (return_statement (expression_list . (function_call) @value)) @alias)
  (#not-match? @value "^setmetatable\\s*[(]\\s*\\w")
  (#set! name "(module)")
  (#set! export_only))

; ---- Tables that are modules or classes: a table is a type and its only instance.

; local Cart = {}, Cart = Cart or {}, local Cart = setmetatable({}, Basket), local Cart = Basket:extend()
((chunk
  [(assignment_statement (variable_list . name: (identifier) @name .) (expression_list . (_) @body .))
     @def.class @singleton @global
   (variable_declaration
     (assignment_statement (variable_list . name: (identifier) @name .) (expression_list . (_) @body .))
       @def.class @singleton)])
  (#match? @name "^_?[A-Z]($|\\w*[a-z])")
  (#match? @body "^(([\\w.]+ or )?[{]|setmetatable\\s*[(]\\s*[{]|[\\w.]+:(extend|subclass|derive)\\b|[Cc]lass\\b)"))
((chunk (variable_declaration (assignment_statement
  (variable_list . name: (_) @_name .)
  (expression_list . (function_call
    name: (_) @_maker
    arguments: (arguments . (_) .
      [(identifier) @ref.inh
       (dot_index_expression) @ref.inh
       (table_constructor (field name: (_) @_key value: [(identifier) (dot_index_expression)] @ref.inh))]))))))
  (#match? @_name "^_?[A-Z]($|\\w*[a-z])")
  (#any-of? @_maker "setmetatable" "class")
  (#eq? @_key "__index"))
((assignment_statement
  (variable_list . name: (identifier) @_name .)
  (expression_list . (function_call name: (method_index_expression table: (_) @ref.inh method: (_) @_maker))))
  (#match? @_name "^_?[A-Z]($|\\w*[a-z])")
  (#any-of? @_maker "extend" "subclass" "derive"))

; local M = {}, and further down M = { setup = setup }: both are the one table.
((chunk
  (variable_declaration (assignment_statement (variable_list . name: (_) @_early .) (expression_list) @_empty) @merge)
  (assignment_statement (variable_list . name: (identifier) @_late .) (expression_list . (table_constructor) .)) @merge)
  (#eq? @_empty "{}")
  (#eq? @_early @_late))

; local actions = setmetatable({}, ...) or Trolley = Cart:new(), if the file goes on to give it functions
((chunk
  [(variable_declaration
     (assignment_statement (variable_list . name: (identifier) @name .) (expression_list . (function_call) @base .))
       @def.class @singleton)
   (assignment_statement (variable_list . name: (identifier) @name .)
     (expression_list . (function_call name: (method_index_expression)) @base .)) @def.class @singleton @global]
  [(function_declaration name: (_ table: (identifier) @_owner))
   (assignment_statement (variable_list . (_ table: (identifier) @_owner)) (expression_list . (function_definition)))])
  (#eq? @name @_owner))

; local shop do ... shop = setmetatable({}, ...) end, likewise
((chunk
  (variable_declaration (variable_list . name: (identifier) @name .)) @def.class @singleton
  (_ (block (assignment_statement (variable_list . name: (identifier) @_late .))))
  (function_declaration name: (_ table: (identifier) @_owner)))
  (#eq? @name @_late)
  (#eq? @name @_owner))

; local meta = { __index = Cart }: what has it for a metatable has the members of Cart.
((chunk (variable_declaration (assignment_statement
  (expression_list . (table_constructor (field name: (_) @_key value: (identifier) @base))))))
  (#eq? @_key "__index"))

; setmetatable(Cart, { __index = Basket })
((chunk (function_call
  name: (_) @_set
  arguments: (arguments . (identifier) @owner
    . [(identifier) @ref.inh (table_constructor (field name: (_) @_key value: (identifier) @ref.inh))])) @extension)
  (#eq? @_set "setmetatable")
  (#eq? @_key "__index"))

; for name, method in pairs(Basket) do Cart[name] = method end
((chunk (for_statement
  clause: (for_generic_clause
    (variable_list . name: (_) @_key . name: (_) @_item .)
    (expression_list . (function_call name: (_) @_walks arguments: (arguments . (_) @base .))))
  body: (block . (assignment_statement
    (variable_list . name: (bracket_index_expression table: (identifier) @owner field: (_) @_index) .)
    (expression_list . (identifier) @_copied .)) .)) @extension)
  (#eq? @_walks "pairs")
  (#eq? @_key @_index)
  (#eq? @_item @_copied))

; local prices = { rate = 0.2 } has members too, and so has M.defaults = { ... }.
((chunk
  [(assignment_statement (variable_list . name: (_) @_name .) (expression_list . (table_constructor) @scope.type))
   (variable_declaration
     (assignment_statement (variable_list . name: (_) @_name .) (expression_list . (table_constructor) @scope.type)))])
  (#not-match? @_name "^_?[A-Z]($|\\w*[a-z]\\w*$)|\\["))
((chunk
  [(assignment_statement (variable_list . name: (_) @_name .)
     (expression_list . (table_constructor (field . name: (identifier) @name value: (_) @value) @def.variable)))
   (variable_declaration (assignment_statement (variable_list . name: (_) @_name .)
     (expression_list . (table_constructor (field . name: (identifier) @name value: (_) @value) @def.variable))))])
  (#not-match? @_name "\\[|^(_G|coroutine|debug|io|os|package|vim)[.]")
  (#not-match? @def.variable "^\\["))

; ---- Functions

; it("adds up", function() ... end) in Busted and Plenary. Nothing can call it.
((function_call
  name: [(identifier) @_it (dot_index_expression field: (_) @_it)]
  arguments: (arguments . (string) @name @space.macro . (function_definition) @body)) @def.function @test
  (#any-of? @_it "it" "test"))

; local walk, and further down function walk() ... end or walk = function() ... end
((_ (variable_declaration (variable_list name: (_) @name @def.function @declaration))
    [(function_declaration name: (identifier) @_later)
     (assignment_statement (variable_list . name: (identifier) @_later) (expression_list . (function_definition)))])
  (#eq? @name @_later))
((block
  (variable_declaration (variable_list name: (_) @_earlier))
  (assignment_statement (variable_list . name: (identifier) @name .) (expression_list . (function_definition) @value))
    @def.function)
  (#eq? @name @_earlier))

; local walk = function() ... end is a symbol inside a function too, as `local function walk` is.
(block (variable_declaration
  (assignment_statement (variable_list . name: (_) @name .) (expression_list . (function_definition) @value))
    @def.function))

; function M.gross(net), function Cart:total()
(function_declaration
  name: [(dot_index_expression table: (_) @owner field: (_) @name)
         (method_index_expression table: (_) @owner method: (_) @name)]
  body: (_)? @body) @def.method
(function_declaration name: (identifier) @name body: (_)? @body) @def.function

; Without `local` it is global. But function print(...) end only documents a built-in, and takes no other file's calls.
((function_declaration name: (identifier) body: (_)) @global (#not-match? @global "^local\\b"))
((function_declaration name: (identifier) @_name !body) @global
  (#not-match? @global "^local\\b")
  (#not-any-of? @_name
    "assert" "collectgarbage" "dofile" "error" "getmetatable" "ipairs" "load" "loadfile" "next" "pairs" "pcall"
    "print" "rawequal" "rawget" "rawlen" "rawset" "require" "select" "setmetatable" "tonumber" "tostring" "type"
    "unpack" "xpcall"))

((function_declaration name: [(identifier) @_name (_ (identifier) @_name .)]) @test (#match? @_name "^[Tt]est"))

; Lua itself calls a metamethod.
((function_declaration name: (_ (identifier) @_name .)) @entry (#match? @_name "^__[a-z]+$"))

((function_declaration name: (method_index_expression) parameters: (parameters "(" @param.self)) (#set! name "self"))
((parameters . name: (identifier) @name @param.self) (#any-of? @name "self" "this"))
(parameters name: (identifier) @name @param.optional)
(parameters (vararg_expression) @param.rest)

; ---- Fields and variables

; Cart.__index = Cart only sets the class up.
((assignment_statement (variable_list . (dot_index_expression field: (_) @skip) .)) (#eq? @skip "__index"))

; M.gross = function(net) ... end, M.rate = 0.2. Setting a field of the host declares nothing.
((chunk (assignment_statement
  (variable_list . name: (dot_index_expression table: (_) @owner field: (_) @name) .)
  (expression_list . (_) @value .)) @def.variable)
  (#not-eq? @name "__index")
  (#split! @owner "^(?<_first>\\w+)")
  (#not-resolves-to? @_first "_G" "coroutine" "debug" "io" "ngx" "os" "package" "vim"))

; The same in an `if` or a `do`
(chunk
  [(_ (block (assignment_statement
     (variable_list . name: (dot_index_expression table: (identifier) @owner field: (_) @name) .)
     (expression_list . (function_definition) @value .)) @def.function))
   (if_statement alternative: (_ (block (assignment_statement
     (variable_list . name: (dot_index_expression table: (identifier) @owner field: (_) @name) .)
     (expression_list . (function_definition) @value .)) @def.function)))])

; A field that holds a function from elsewhere can be called with a colon.
[(chunk (assignment_statement
   (variable_list . name: (dot_index_expression) .)
   (expression_list . [(identifier) (dot_index_expression) (function_call)] .)) @property)
 (chunk (_ (_ (expression_list (table_constructor
   (field value: [(identifier) (dot_index_expression) (function_call)]) @property)))))]

; A function that makes an object: local tools = {}; tools.run = function() ... end, or return { run = function ... }
((block
  (variable_declaration
    (assignment_statement (variable_list . name: (_) @_name .) (expression_list . (table_constructor) @scope.type)))
  [(function_declaration name: (_ table: (identifier) @_owner))
   (assignment_statement (variable_list . (_ table: (identifier) @_owner)) (expression_list . (function_definition)))])
  (#eq? @_name @_owner))
((block
  (variable_declaration
    (assignment_statement (variable_list . name: (_) @name .) (expression_list . (table_constructor) @value))
      @def.variable)
  [(function_declaration name: (_ table: (identifier) @_owner))
   (assignment_statement (variable_list . (_ table: (identifier) @_owner)) (expression_list . (function_definition)))])
  (#eq? @name @_owner)
  (#set! symbol))
((block
  (variable_declaration
    (assignment_statement (variable_list . name: (_) @_name .) (expression_list . (table_constructor))))
  (assignment_statement
    (variable_list . name: (dot_index_expression table: (identifier) @owner field: (_) @name) .)
    (expression_list . (function_definition) @value .)) @def.function)
  (#eq? @_name @owner))
(block (return_statement (expression_list . (table_constructor
  (field . name: (identifier) @name value: (function_definition) @value) @def.variable) @scope.type)))

; local steps = { run = function() ... end }, if the function goes on to call that or returns the table. Other such
; fields are options.
((block (variable_declaration (assignment_statement
  (variable_list . name: (_) @_name .)
  (expression_list . (table_constructor
    (field . name: (identifier) @name value: (function_definition) @value) @def.variable) @scope.type)))) @_block
  (#not-match? @def.variable "^\\[")
  (#split! @_block "[^\\w.](?<_table>\\w+)[.:](?<_called>\\w+) ?[(]|\\breturn (?<_table[2]>\\w+)$")
  (#eq? @_table @_name)
  (#eq? @_called @name))

; _G.checkout = function() ... end
((assignment_statement
  (variable_list . name: (dot_index_expression table: (_) @_globals field: (_) @name) .)
  (expression_list . (function_definition) @value .)) @def.variable @global
  (#eq? @_globals "_G")
  (#set! symbol)
  (#set! hoist))

; self.items = {} in a constructor
([(function_declaration
    name: (_ (identifier) @_constructor .)
    body: (block (assignment_statement
      (variable_list . name: (dot_index_expression table: (identifier) @_self field: (_) @name) .)
      (expression_list . (_) @value .)) @def.attr @property))
  (assignment_statement
    (variable_list . name: (dot_index_expression field: (_) @_constructor))
    (expression_list . (function_definition body: (block (assignment_statement
      (variable_list . name: (dot_index_expression table: (identifier) @_self field: (_) @name) .)
      (expression_list . (_) @value .)) @def.attr @property))))]
  (#match? @_constructor "^_*([Nn]ew|[Ii]nit|initialize|[Cc]reate|constructor|ctor)$")
  (#any-of? @_self "self" "o" "obj" "object" "instance" "this")
  (#not-eq? @name "__index")
  (#set! assigns))

; function Cart:new(owner) with no `return`: a class library calls it, and hands back the object.
((function_declaration name: (method_index_expression ":" @returns @self.type @skip method: (_) @_name)) @of
  (#any-of? @_name "new" "init" "_init" "initialize")
  (#not-match? @of "\\breturn +\\S"))

; function shop.init() shop.till = Till() end. The last regex asks for a construction.
((function_declaration
  name: (dot_index_expression table: (identifier) @_table field: (_) @_function)
  body: (block (assignment_statement
    (variable_list . name: (dot_index_expression table: (identifier) @_owner field: (_) @name) .)
    (expression_list . (function_call name: (_) @_maker) @value .)) @def.attr))
  (#any-of? @_function "init" "load" "setup")
  (#eq? @_table @_owner)
  (#match? @_maker "^[A-Z]\\w*$|[.:]new$")
  (#set! assigns))

; setmetatable({ items = {} }, cart_mt), if the name is that of a class or a metatable. The empty `via`
; makes each field a mere assignment, so that the calls in its value stay those of the function around it.
((function_call
  name: (_) @_set
  arguments: (arguments
    . (table_constructor (field . name: (identifier) @name value: (_) @value) @def.variable) . (identifier) @owner))
  (#eq? @_set "setmetatable")
  (#match? @owner "^[A-Z]|.(_mt|_meta|Meta|MT)$")
  (#not-match? @def.variable "^\\[")
  (#set! symbol)
  (#set! hoist)
  (#set! assigns)
  (#set! via ""))

; return setmetatable({ items = {} }, self), or local self = { items = {} }, in a constructor
((function_declaration
  name: (_ (identifier) @_constructor .)
  body: (block
    [(return_statement (expression_list . (function_call name: (_) @_self arguments: (arguments
       . (table_constructor (field . name: (identifier) @name value: (_) @value) @def.attr)))))
     (variable_declaration (assignment_statement (variable_list . name: (_) @_self .) (expression_list .
       [(table_constructor (field . name: (identifier) @name value: (_) @value) @def.attr)
        (function_call arguments: (arguments
          . (table_constructor (field . name: (identifier) @name value: (_) @value) @def.attr)))])))]))
  (#match? @_constructor "^_*([Nn]ew|[Cc]reate)$")
  (#any-of? @_self "setmetatable" "self" "o" "obj" "object" "instance" "this")
  (#not-match? @def.attr "^\\[")
  (#set! assigns))

; setmetatable(cart, Cart), as a statement, makes a Cart of the local.
((block (function_call name: (_) @_set arguments: (arguments . (identifier) @name . (_))) @assign @value)
  (#eq? @_set "setmetatable"))

; local table = compat.table or table
((variable_declaration (assignment_statement
  (variable_list . name: (_) @name .)
  (expression_list . (binary_expression operator: "or" right: (identifier) @value))) @local)
  (#eq? @name @value))

; local limit = 10 is a symbol at the top of a file, and a local anywhere else. `local pairs = pairs` changes nothing.
(variable_declaration (assignment_statement
  (variable_list . name: (_) @name . attribute: (_) .) (expression_list . (_) @value)) @def.constant)
((variable_declaration (assignment_statement
  (variable_list . name: (_) @name .) (expression_list . (_) @value)) @def.variable)
  (#not-eq? @name @value))
(variable_declaration
  (assignment_statement (variable_list name: (_) . name: (_)) @pattern (expression_list . (function_call) @value .))
    @def.variable)
((variable_declaration (assignment_statement (variable_list) @pattern (expression_list (_) . (_)) @value) @def.variable)
  (#match? @pattern ",")
  (#not-eq? @pattern @value))
(variable_declaration (assignment_statement (variable_list name: (_) @name) (expression_list . (vararg_expression) .))
  @def.variable)
(variable_declaration (variable_list name: (_) @name)) @def.variable

; actions = wrap(actions) is still that table.
((chunk (assignment_statement
  (variable_list . name: (identifier) @name .)
  (expression_list . (function_call arguments: (arguments . (identifier) @_wrapped)))) @def.constant)
  (#eq? @name @_wrapped)
  (#set! assigns))

; checkout = function() ... end, limit = 10
(chunk (assignment_statement
  (variable_list . name: (identifier) @name .) (expression_list . (function_definition) @value)) @def.variable @global)
((chunk (assignment_statement
  (variable_list . name: (identifier) @name .) (expression_list . (_) @value)) @def.variable @global)
  (#set! assigns))
(block (assignment_statement (variable_list . name: (identifier) @name .) (expression_list . (_) @value)) @assign)
((block (assignment_statement (variable_list . name: (_) . name: (_)) @pattern
  (expression_list . (function_call) @value .)) @assign)
  (#match? @pattern "^[\\w, ]+$"))

; for _, item in ipairs(items)
((for_generic_clause
  (variable_list . name: (_) . name: (_) @name)
  (expression_list . (function_call name: (_) @_walks arguments: (arguments . (_) @each))) @after) @local
  (#any-of? @_walks "ipairs" "pairs"))
(for_generic_clause (variable_list name: (_) @name) (expression_list) @after) @local
(for_numeric_clause name: (_) @name) @local

; The condition after `until` sees the locals of the loop.
[(do_statement) (for_statement) (while_statement) (repeat_statement)] @scope.block
[(if_statement consequence: (_) @scope.block @branch)
 (elseif_statement consequence: (_) @scope.block @branch)
 (else_statement body: (_) @scope.block @branch)]
