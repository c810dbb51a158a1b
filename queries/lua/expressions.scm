; rules: several_results
; What Lua expressions stand for, and which names they use.

[(attribute) (goto_statement) (label_statement)] @skip
((field . name: (identifier) @skip) @_field (#not-match? @_field "^\\["))
(identifier) @ref.ref

; return cart, and return cart, receipt
(block (return_statement (expression_list . (_) @ref.ret @result .)))
(block (return_statement (expression_list . (_) . (_)) @result))

; Trolley.super.total(self)
((dot_index_expression table: (dot_index_expression table: (identifier) field: (_) @skip) @super) (#eq? @skip "super"))

; Cart:new() runs `initialize` in middleclass.
((function_call name: (method_index_expression table: (_) @receiver method: (_) @key) arguments: (_) @args) @operator
  (#eq? @key "new")
  (#set! spelled "initialize"))

; prices.gross, cart:total
(dot_index_expression table: (_) @receiver field: (_) @name) @member
(method_index_expression table: (_) @receiver method: (_) @name @space.function) @member

; What is indexed, measured or computed with is no function, and neither is an option.
[(dot_index_expression table: (dot_index_expression field: (_) @space.value))
 (bracket_index_expression table: (dot_index_expression field: (_) @space.value))
 (unary_expression operator: ["#" "-"] operand: (dot_index_expression field: (_) @space.value))
 (binary_expression operator: [".." "+" "-" "*" "/" "<" ">" "<=" ">="] (dot_index_expression field: (_) @space.value))
 (binary_expression (dot_index_expression field: (_) @space.value) operator: [".." "+" "-" "*" "/" "<" ">" "<=" ">="])]
((dot_index_expression table: (identifier) @_options field: (_) @space.value) (#any-of? @_options "opts" "args"))

; setmetatable({}, Cart) and setmetatable({}, { __index = Cart }) make a Cart.
((function_call
  name: (_) @_set
  arguments: (arguments . (_) .
    [(identifier) @type
     (dot_index_expression) @type
     (table_constructor (field name: (_) @_key value: [(identifier) (dot_index_expression)] @type))])) @cast
  (#eq? @_set "setmetatable")
  (#eq? @_key "__index"))
((function_call name: (_) @_passes arguments: (arguments . (_) @inner)) @same
  (#any-of? @_passes "assert" "setmetatable"))

(function_call name: (_) @ref.call arguments: (_) @args) @call
(bracket_index_expression table: (_) @inner) @element
(function_definition body: (_)? @body) @function
(vararg_expression) @spread

[(expression_list) (variable_list name: (_) @inner)] @tuple
(parenthesized_expression) @same
(binary_expression operator: "or") @either
(binary_expression operator: "and" right: (_) @inner) @same

(table_constructor) @record
([(string) (binary_expression operator: "..")] @literal (#set! type "string"))
(nil) @literal
